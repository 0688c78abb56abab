//! What a judge needs before it takes code that is not the user's own.

use std::process::Command;

use anyhow::Result;

/// Turns a command into one that can do no harm. Each keeps its arguments, its folder and the
/// settings that were put on it.
pub trait Sandbox: Sync {
    /// Cargo, which runs build scripts and macros, and must write what it builds.
    fn build(&self, cargo: Command) -> Result<Command>;

    /// Makes the judge's folder safe to read and write again, whatever a build left in it.
    fn tidy(&self) -> Result<()>;

    /// A check, which runs the code.
    fn check(&self, check: Command) -> Result<Command>;
}
