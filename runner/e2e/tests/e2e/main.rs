//! The runner, tried from outside on temporary copies of the course.

mod authoring;
mod cargo_habits;
mod changes;
mod commands;
mod course;
mod extras;
mod fairness;
mod habits;
mod healing;
mod installing;
mod machines;
mod own_tests;
mod practice;
mod projects;
mod reports;
mod safety;
#[cfg(unix)]
mod screenshot;
mod teaching;
mod updating;
mod verdicts;
mod warm;
#[cfg(unix)]
mod watch;
