//! The `maze` program, built on lessons 16 to 19.

mod commands;
mod generate;
mod menu;
mod options;
mod progress;
mod read;
mod svg;
mod tuned;

pub use commands::run;
pub use generate::generate;
pub use options::{Command, Options};
pub use read::{ReadError, read_maze};
pub use svg::svg;
pub use tuned::depth_first_tuned;
