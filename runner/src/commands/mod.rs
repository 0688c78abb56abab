//! What each of the learner's commands does.

pub mod check;
pub mod hint;
pub mod launch;

use std::process::ExitCode;

pub fn exit_code(success: bool) -> ExitCode {
    ExitCode::from(u8::from(!success))
}
