//! Drill: a game's menu needs a list of the mazes that the player has saved. Write `write_menu`.
//! The check makes a temporary folder for it, so none of your own files are touched.

use std::path::Path;
use std::{fs, io};

// ANCHOR: read_dir
/// Writes the file `menu.txt` in `folder`, in place of any older one.
///
/// It lists the files of that folder whose extension is `maze`, so `cave.maze` gives the line
/// `cave`. The lines are sorted, and each ends with `\n`. Folders are left out, with all that is in
/// them. If `folder` cannot be read, or the menu cannot be written, that error is returned.
fn write_menu(folder: &Path) -> io::Result<()> {
    let mut lines = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_file()
            && path.extension().is_some_and(|ending| ending == "maze")
            && let Some(stem) = path.file_stem()
        {
            lines.push(format!("{}\n", stem.display()));
        }
    }
    lines.sort();
    fs::write(folder.join("menu.txt"), lines.concat())
}
// ANCHOR_END: read_dir

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/20a-everyday/read_dir.rs"]
mod checks;
