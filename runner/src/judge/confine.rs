//! What a judge needs before it takes code that is not the user's own.

use std::process::Command;

/// Turns a command into one that can do no harm. Each keeps its arguments, its folder and the
/// settings that were put on it.
pub trait Sandbox: Sync {
    /// Cargo, which compiles the code and runs none of it. It must write what it builds.
    fn build(&self, cargo: Command) -> Command;

    /// A check, which runs the code. Nothing that it writes may outlast it.
    fn check(&self, check: Command) -> Command;
}
