//! One module for each command.

mod build;
mod doctor;
mod init;
mod new;
mod read;
mod serve;
mod solve;

use crate::cli::Command;

pub(crate) fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::New(args) => new::run(&args),
        Command::Init { dir, only } if only.is_empty() => init::run(&dir),
        Command::Init { dir, only } => init::run_only(&dir, &only),
        Command::Serve { site, port } => serve::run(site.options(), site.out.is_some(), port),
        Command::Build(args) => build::build(&args.site.options(), args.publish_key),
        Command::Check(args) => build::check(&args.site.options(), args.publish_key),
        Command::Doctor(args) => doctor::run(&args.root, &args.overrides()),
        Command::Solve {
            game,
            numbers,
            json,
        } => solve::run(&game, &numbers, json),
        Command::Read { reply, mint, json } => read::run(&reply, mint.as_ref(), json),
    }
}
