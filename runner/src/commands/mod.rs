//! What each of the learner's commands does.

pub mod check;
pub mod hint;
pub mod init;
pub mod launch;
pub mod replace;
pub mod solution;

use std::process::ExitCode;

pub fn exit_code(success: bool) -> ExitCode {
    ExitCode::from(u8::from(!success))
}
