//! Everything that CI runs.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{tools, widget};

pub fn run(shell: &Shell) -> Result<()> {
    tools::require(shell, &[tools::CHROMIUM])?;
    widget::build(shell)?;

    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo clippy --locked --workspace --all-targets -- --deny warnings").run()?;
    cmd!(shell, "cargo clippy --locked --package nimbers-widget --all-targets --target wasm32-unknown-unknown -- --deny warnings").run()?;
    cmd!(shell, "eslint --max-warnings 0").run()?;
    cmd!(shell, "tsc").run()?;

    cmd!(shell, "cargo test --locked --no-fail-fast").run()?;
    Ok(())
}
