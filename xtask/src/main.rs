//! The project's chores, run as `cargo xtask TASK`.

mod test;
mod tools;
mod widget;

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Install missing tools, build the widget, then lint and test everything
    Test,
    /// Build the scripts in dist/widget
    Widget {
        /// Build nothing; fail if dist/widget is older than its sources
        #[arg(long)]
        check: bool,
    },
}

fn main() -> ExitCode {
    run(Task::parse()).map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(task: Task) -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(root());
    tools::add_to_path(&shell)?;
    match task {
        Task::Test => test::run(&shell),
        Task::Widget { check: true } => widget::check_fresh(),
        Task::Widget { check: false } => widget::build(&shell),
    }
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the workspace")
}
