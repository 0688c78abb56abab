//! From a file's name to a config.

use std::path::Path;

use anyhow::{Context, Result};

use crate::{Config, LARGEST_CONFIG, open_text, read_settings};

// ANCHOR: load_config
/// Opens a config, reads its settings, and checks them.
///
/// Every error keeps its cause, and gains a context that has the file's name in it.
pub fn load_config(path: &Path) -> Result<Config> {
    let name = || path.display().to_string();
    let input = open_text(path, LARGEST_CONFIG).with_context(name)?;
    let settings = read_settings(input).with_context(name)?;
    Config::new(&settings, path).with_context(name)
}
// ANCHOR_END: load_config
