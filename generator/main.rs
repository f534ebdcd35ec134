use std::io::{self, ErrorKind};
use std::process::ExitCode;

fn main() -> ExitCode {
    let Err(error) = nimbers::run() else { return ExitCode::SUCCESS };
    // The reader of our output, such as `head`, has seen enough.
    if error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}
