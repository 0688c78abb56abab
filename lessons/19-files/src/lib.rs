//! Lesson 19: the `maze` program.
//!
//! Exercise 1 is in the `drills` folder, 2 is in `write.rs`, 3 and 4 are in `settings.rs`, 5 is in
//! `error.rs`, 6 is in `load.rs`, and 7 is in `save.rs`. The other files are given.

mod commands;
mod config;
mod disk;
mod error;
mod generate;
mod load;
mod menu;
mod options;
mod progress;
mod read;
mod save;
mod settings;
mod svg;
mod values;
mod write;

pub use commands::run;
pub use config::{Algorithm, Config};
pub use disk::{LARGEST_CONFIG, LARGEST_MAZE_FILE, draft_path, open_text, resolve};
pub use error::ConfigError;
pub use generate::generate;
pub use load::load_config;
pub use options::{Command, Options};
pub use read::{ReadError, read_maze};
pub use save::save;
pub use settings::{Setting, read_settings, split_setting};
pub use svg::svg;
pub use values::bare;
pub use write::write_maze;
