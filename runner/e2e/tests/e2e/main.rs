//! The runner, tried from outside on temporary copies of the course.

mod authoring;
mod commands;
mod course;
mod installing;
mod machines;
mod reports;
mod safety;
#[cfg(unix)]
mod screenshot;
mod verdicts;
#[cfg(unix)]
mod watch;
