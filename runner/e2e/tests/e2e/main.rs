//! The runner, tried from outside on temporary copies of the course.

mod anywhere;
mod authoring;
mod cargo_habits;
mod changes;
mod clones;
mod commands;
mod course;
mod debugging;
mod extras;
mod fairness;
#[cfg(target_os = "linux")]
mod gradescope;
mod habits;
mod healing;
#[cfg(unix)]
mod histories;
mod installing;
mod machines;
mod old_answers;
mod own_game;
mod own_tests;
mod practice;
mod projects;
#[cfg(unix)]
mod pulling;
mod release;
#[cfg(unix)]
mod releasing;
mod reports;
mod reviewing;
mod safety;
#[cfg(unix)]
mod screenshot;
mod teaching;
mod updating;
mod verdicts;
mod warm;
#[cfg(unix)]
mod watch;
