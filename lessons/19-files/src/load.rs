//! From a file's name to a config.

use std::path::Path;

use anyhow::{Context, Result};

use crate::{Config, LARGEST_CONFIG, open_text, read_settings};

// Exercise 6: this code has a bug. Find it and fix it.
/// Opens a config, reads its settings, and checks them.
///
/// Every error keeps its cause, and gains a context that has the file's name in it.
pub fn load_config(path: &Path) -> Result<Config> {
    let input = open_text(path, LARGEST_CONFIG)?;
    let settings = read_settings(input)?;
    let config = Config::new(&settings, path)?;
    Ok(config)
}
