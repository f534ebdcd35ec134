//! Makes what a release publishes.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{archive, npm, widget};

pub(crate) fn run(shell: &Shell) -> Result<()> {
    widget::check_fresh()?;
    let out = shell.create_dir("target/package")?;
    npm::pack(shell, &out)?;

    // In a used target folder, cargo verifies against an earlier archive of the core.
    let fresh = tempfile::tempdir()?;
    let fresh = fresh.path();
    cmd!(
        shell,
        "cargo package --locked --package nimbers-core --package nimbers --target-dir {fresh}"
    )
    .run()?;
    for file in shell.read_dir(fresh.join("package"))? {
        if file.extension().is_some_and(|kind| kind == "crate") {
            shell.copy_file(file, &out)?;
        }
    }

    archive::run(shell, None)?;

    for file in shell.read_dir(out)? {
        println!("{}", file.display());
    }
    Ok(())
}
