//! What each command does.

pub mod check;
pub mod debug;
pub mod example;
pub mod hint;
pub mod init;
pub mod launch;
pub mod own_game;
pub mod pull;
pub mod replace;
pub mod solution;
pub mod tools;
pub mod update;
pub mod warm_up;

use std::process::ExitCode;

use anyhow::{Result, anyhow};

use crate::authors::course::Unknown;
use crate::system::output;
use crate::system::style::{BAD, paint};

pub fn exit_code(success: bool) -> ExitCode {
    ExitCode::from(u8::from(!success))
}

/// Prints an error, if there is one: 2 is for bad usage and 1 for everything else.
pub fn finish(result: Result<ExitCode>) -> ExitCode {
    let lost = || anyhow!("the output could not be written");
    let result = result.and_then(|code| {
        if output::was_lost() {
            Err(lost())
        } else {
            Ok(code)
        }
    });
    result.unwrap_or_else(|error| {
        note!("{} {error:#}", paint(BAD, "error:"));
        ExitCode::from(if error.is::<Unknown>() { 2 } else { 1 })
    })
}
