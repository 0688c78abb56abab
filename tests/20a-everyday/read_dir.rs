use std::io::ErrorKind;
use std::path::PathBuf;
use std::{env, fs, process};

use super::write_menu;
use kit::{Text, case};

/// A temporary folder, which is removed when this is dropped.
struct Folder(PathBuf);

impl Folder {
    /// Takes a name that nothing has yet.
    fn fresh() -> Self {
        let mut attempt = 0;
        loop {
            let path = env::temp_dir().join(format!("ludus-menu-{}-{attempt}", process::id()));
            match fs::create_dir(&path) {
                Ok(()) => return Self(path),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => attempt += 1,
                Err(error) => {
                    case(
                        "The check could not make a temporary folder. Your code is not the cause.",
                    )
                    .require_in_time(false, error);
                }
            }
        }
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // A folder that is left behind is no fault of the learner's.
        let _ = fs::remove_dir_all(&self.0);
    }
}

fn folder_of(files: &[&str]) -> Folder {
    let folder = Folder::fresh();
    for file in files {
        let path = folder.0.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "old contents\n").unwrap();
    }
    folder
}

fn menu_for(files: &[&str]) -> Text {
    let folder = folder_of(files);
    let writing = case("menu.txt, for a folder with these files:").showing(files.join("\n"));
    let result = write_menu(&folder.0);
    let menu = fs::read_to_string(folder.0.join("menu.txt"));
    // A failing check cannot tidy up.
    drop(folder);
    if let Err(error) = result {
        writing.require(false, format!("Your function returned an error: {error}"));
    }
    writing.require(
        menu.is_ok(),
        "There is no menu.txt in that folder. Build its path with `folder.join`, and write it even \
         if there are no mazes.",
    );
    writing.text(menu.unwrap())
}

#[test]
fn read_dir() {
    menu_for(&["cave.maze"])
        .mistake_if(
            |menu| menu.contains('"'),
            "`{:?}` adds quotes. Print a name with `{}` and `display()`.",
        )
        .mistake_if(
            |menu| menu.contains(".maze"),
            "A line has neither the folder nor the extension. `file_stem` gives just the part \
             between them.",
        )
        .mistake_if(
            str::is_empty,
            "The maze was not listed. `extension()` gives `maze`, with no dot. A path's \
             `ends_with` compares whole names, and so is no help here.",
        )
        .mistake_if(
            |menu| menu == "cave",
            "Every line ends with a newline, even the last.",
        )
        .expect("cave\n");
    menu_for(&["cave.maze", "notes.txt", "cave.maze.bak", "amaze", "maze"])
        .note(
            "Only a file whose extension is `maze` is listed. Ask `extension()`, and remember \
             that some files have none.",
        )
        .expect("cave\n");
    menu_for(&["level.2.maze"])
        .note("The extension is only what follows the last dot.")
        .expect("level.2\n");
    menu_for(&["cave.maze", "old.maze/tower.maze"])
        .note(
            "old.maze is a folder, so it is left out, with all that is in it. A path has \
             `is_file()`.",
        )
        .expect("cave\n");
    let mazes = [
        "pit", "cave", "tower", "attic", "well", "forest", "ruin", "dune", "mine", "hedge",
    ];
    let files = mazes.map(|name| format!("{name}.maze"));
    menu_for(&files.each_ref().map(String::as_str))
        .note("`read_dir` gives the entries in any order that it likes, so sort the lines.")
        .snapshot("menu");
    menu_for(&["cave.maze", "cave-2.maze"])
        .note(
            "Sort the lines, and not the paths. `cave` comes before `cave-2`, but with `.maze` on \
             the end they change places, because `-` comes before `.`.",
        )
        .expect("cave\ncave-2\n");
    menu_for(&["menu.txt"])
        .note("The new menu replaces the old one, and with no mazes it is empty.")
        .expect("");

    for (what, name) in [
        ("A folder that does not exist:", "missing"),
        ("A folder in which menu.txt cannot be written:", "blocked"),
    ] {
        let folder = folder_of(&["blocked/menu.txt/notes.txt"]);
        let failing = case(what);
        let result = write_menu(&folder.0.join(name));
        drop(folder);
        failing.require(
            result.is_err(),
            "Your function returned Ok. It must pass the error on to its caller.",
        );
    }
}
