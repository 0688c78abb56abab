//! Drill: a game's menu needs a list of the mazes that the player has saved. Write `write_menu`.
//! The check makes a temporary folder for it, so none of your own files are touched.

use std::path::Path;
use std::{fs, io};

/// Writes the file `menu.txt` in `folder`, in place of any older one.
///
/// It lists the files of that folder whose extension is `maze`, so `cave.maze` gives the line
/// `cave`. The lines are sorted, and each ends with `\n`. Folders are left out, with all that is in
/// them. If `folder` cannot be read, or the menu cannot be written, that error is returned.
fn write_menu(folder: &Path) -> io::Result<()> {
    todo!("exercise 6: list the folder's mazes in its menu.txt")
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/20a-everyday/read_dir.rs"]
mod checks;
