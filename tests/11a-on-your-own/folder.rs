//! A place for the files that a check gives to the learner's code.

use std::path::PathBuf;
use std::{env, fs, io};

/// Stops the check if the machine has refused something. Such a verdict is not remembered.
pub fn prepared<T>(result: io::Result<T>) -> T {
    if let Err(error) = &result {
        kit::case("The check could not prepare its files, and your code is not the cause.")
            .require_in_time(false, error);
    }
    result.unwrap()
}

/// An empty folder. It is beside the check's program, because a failing check cannot tidy up.
pub fn empty() -> PathBuf {
    let folder = prepared(env::current_exe()).with_extension("files");
    if folder.exists() {
        prepared(fs::remove_dir_all(&folder));
    }
    prepared(fs::create_dir(&folder));
    folder
}
