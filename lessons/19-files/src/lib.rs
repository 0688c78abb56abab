//! Lesson 19: configs and files, for the `maze` program in `games/maze`.
//!
//! Exercise 1 is in the `drills` folder, 2 is in `write.rs`, 3 and 4 are in `settings.rs`, 5 is in
//! `error.rs`, 6 is in `load.rs`, and 7 is in `save.rs`. The other files are given.

mod config;
pub mod disk;
mod error;
mod load;
mod save;
mod settings;
pub mod values;
mod write;

pub use config::{Algorithm, Config};
pub use disk::{LARGEST_CONFIG, LARGEST_MAZE_FILE, draft_path, open_text, resolve};
pub use error::ConfigError;
pub use load::load_config;
pub use save::save;
pub use settings::{Setting, read_settings, split_setting};
pub use values::bare;
pub use write::write_maze;
