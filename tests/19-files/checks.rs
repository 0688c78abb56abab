//! The checks of lesson 19, one for each exercise. Read them as examples.

#[path = "../mazes.rs"]
mod mazes;

use std::fs;
use std::io::{self, BufReader, Read};
use std::path::Path;

use files::ConfigError;
use grid::Cell;
use kit::case;
use paths::Sketch;
use tempfile::TempDir;

/// A reader that does something, and then fails.
struct Failing<F>(F);

impl<F: FnMut()> Read for Failing<F> {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        (self.0)();
        Err(io::Error::other("the cable was pulled out"))
    }
}

/// A writer that takes one byte at a time, as any writer may.
struct Sipping(Vec<u8>);

impl io::Write for Sipping {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(&bytes[..bytes.len().min(1)])
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A writer that fails once, when it is given the byte with this number.
struct Hiccup(Option<usize>);

impl io::Write for Hiccup {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let Some(before) = self.0 else {
            return Ok(bytes.len());
        };
        self.0 = before.checked_sub(bytes.len());
        self.0
            .map(|_| bytes.len())
            .ok_or(io::ErrorKind::StorageFull.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn write_maze() {
    let text = |sketch: &Sketch| {
        let mut bytes = Vec::new();
        files::write_maze(&mut bytes, sketch).expect("writing to a Vec cannot fail");
        String::from_utf8_lossy(&bytes).into_owned()
    };
    let sketch =
        |maze, x, y, path| Sketch::of(&maze, Cell::new(0, 0), Cell::new(x, y), mazes::sides(path));
    let bend = sketch(mazes::dug(3, 2, "EES"), 2, 1, "EES");
    case("The file for this maze:")
        .showing(bend.picture(false))
        .text(text(&bend))
        .mistake_if(
            |text| text.starts_with("d5"),
            "The digits are capitals: use {:X}.",
        )
        .mistake_if(
            |text| text.starts_with("135"),
            "13 is the one digit D: use {:X}.",
        )
        .mistake_if(
            |text| text.ends_with("EES"),
            "The last line ends in a newline too.",
        )
        .mistake_if(
            |text| text.contains("(0,0)"),
            "Print a cell with {}, and not with {:?}.",
        )
        .expect("D53\nFFE\n\n0,0\n2,1\nEES\n");
    let around = sketch(mazes::dug(9, 7, "EEEESSSSSSWWWWN"), 0, 5, "EEEESSSSSSWWWWN");
    case("The file for one passage around the \"42\":")
        .text(text(&around))
        .snapshot("around_the_42");

    let still = Sketch {
        entry: Cell::new(2, 1),
        path: Vec::new(),
        ..bend.clone()
    };
    case("The file for the first maze, with the entry on the exit and an empty path:")
        .text(text(&still))
        .note("The entry may be any cell. An empty path still has its line.")
        .expect("D53\nFFE\n\n2,1\n2,1\n\n");
    let writing = case("Writing to something that takes only one byte at a time:");
    let mut slow = Sipping(Vec::new());
    let _ = files::write_maze(&mut slow, &bend);
    writing
        .text(String::from_utf8_lossy(&slow.0))
        .note("The method `write` may take only a part. Use `write!`, `writeln!` or `write_all`.")
        .expect(&text(&bend));

    for room in 0..text(&bend).len() {
        case(format!(
            "Writing to a disk that refuses one write, after {room} bytes:"
        ))
        .require(
            files::write_maze(&mut Hiccup(Some(room)), &bend).is_err(),
            "The answer is Ok, but part of the file is lost. Every write needs its `?`.",
        );
    }
}

#[test]
fn split_setting() {
    let ask =
        |text: &str| case(format!("split_setting({text:?})")).yours(files::split_setting(text));
    let pair = |key: &str, value: &str| Some((key.to_string(), value.to_string()));
    ask("WIDTH=20").expect(pair("WIDTH", "20"));
    ask("  Width = 20 ")
        .note("People add spaces, and forget the capitals.")
        .expect(pair("WIDTH", "20"));
    ask("output_file=My Maze.txt")
        .note("Only the key is put in capitals. A file's name must stay as it is.")
        .expect(pair("OUTPUT_FILE", "My Maze.txt"));
    ask("SEED=a=b")
        .note("Only the first = separates.")
        .expect(pair("SEED", "a=b"));
    ask("ENTRY=\"0, 0\"  # top left")
        .note("`bare` removes quotes and comments.")
        .expect(pair("ENTRY", "0, 0"));
    ask("SEED=")
        .note("A value may be empty.")
        .expect(pair("SEED", ""));
    ask("WIDTH 20").expect(None);
    ask(" =20").note("A key may not be empty.").expect(None);
}

#[test]
fn read_settings() {
    let ask = |text: &str| {
        let reading = case(format!(
            "The settings in {text:?}, each as (line, key, value):"
        ));
        let settings = files::read_settings(text.as_bytes()).map_err(|error| format!("{error:?}"));
        reading.yours(settings.map(|all| {
            all.into_iter()
                .map(|one| (one.line, one.key, one.value))
                .collect::<Vec<_>>()
        }))
    };
    let list = |all: &[(usize, &str, &str)]| {
        Ok(all
            .iter()
            .map(|&(line, key, value)| (line, key.into(), value.into()))
            .collect())
    };
    ask("A=1\nB=2")
        .mistake(
            list(&[(0, "A", "1"), (1, "B", "2")]),
            "An editor calls the first line 1.",
        )
        .expect(list(&[(1, "A", "1"), (2, "B", "2")]));
    ask("# Size\n\nA=1\n")
        .mistake(
            list(&[(1, "A", "1")]),
            "Skipped lines count too. Number the lines before you skip any.",
        )
        .expect(list(&[(3, "A", "1")]));
    ask(" \t\r\n  # B=2\r\nA=1\r\nA=3\r\n")
        .note("Trim a line before you ask whether it is blank or a comment. Keep a repeated key.")
        .expect(list(&[(3, "A", "1"), (4, "A", "3")]));
    ask("A=1  # columns")
        .note("A comment after a value does not make the line a comment. Use `starts_with`.")
        .expect(list(&[(1, "A", "1")]));
    ask("").expect(list(&[]));
    ask("A=1\n\n<<<<<<< HEAD\nB=2")
        .note("A line that makes no sense must be reported. If it is skipped, nobody finds out.")
        .expect(Err("NotASetting { line: 3 }".into()));

    let reading = case("A file that cannot be read after its first line:");
    let input = BufReader::new("A=1\n".as_bytes().chain(Failing(|| {})));
    reading.require(
        matches!(files::read_settings(input), Err(ConfigError::Read(_))),
        "Half a config is not a config. Each line is a Result, so use `?` on it.",
    );
}

#[test]
fn messages() {
    let needs = |error: ConfigError, parts: &[&str]| {
        let message = error.to_string();
        for part in parts {
            case(format!("The message for {error:?} is:"))
                .showing(&message)
                .require(
                    message.contains(part),
                    format!(
                        "It leaves out {part:?}, and the reader needs that to repair the file."
                    ),
                );
        }
    };
    for (key, line, first) in [("WIDTH", 12, 7), ("EXIT", 45, 38)] {
        let (value, why) = (format!("{key:.1}?"), format!("it must be below {first}"));
        let (at, earlier) = (line.to_string(), first.to_string());
        needs(ConfigError::Missing(key), &[key]);
        needs(
            ConfigError::BadValue {
                line,
                key,
                value: value.clone(),
                why: why.clone(),
            },
            &[&at, key, &value, &why],
        );
        needs(
            ConfigError::Conflict { line, key, first },
            &[&at, key, &earlier],
        );
    }
}

#[test]
fn load_config() {
    let folder = TempDir::new().unwrap();
    let load = |name: &str, text: Option<&str>| {
        let path = folder.path().join(name);
        text.inspect(|text| fs::write(&path, text).unwrap());
        let here = format!("{}{}", folder.path().display(), std::path::MAIN_SEPARATOR);
        let config = files::load_config(&path).map(|config| (config.width, config.height));
        config.map_err(|error| format!("{error:#}").replace(&here, ""))
    };
    let good = "WIDTH=4\nHEIGHT=3\nENTRY=0,0\nEXIT=3,2\nOUTPUT_FILE=out.txt\nPERFECT=1\n";
    case("The size in a good config:")
        .yours(load("good.txt", Some(good)))
        .expect(Ok((4, 3)));
    for (name, text, cause) in [
        ("absent.txt", None, "os error 2"),
        ("nonsense.txt", Some("hello"), "line 1"),
        ("empty.txt", Some(""), "WIDTH"),
    ] {
        let loading = case(format!("The error from loading {name}:"));
        let message = load(name, text).err().unwrap_or_default();
        let loading = loading.showing(&message);
        loading.require(
            message.contains(name),
            "It does not say which file. Each of the three steps needs a context, with \
             the name filled in by `format!`.",
        );
        loading.require(
            message.contains(cause),
            "The cause has been lost. Add a context to the error, and do not replace it.",
        );
    }
}

#[test]
fn save() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("maze.txt");
    let read = |path: &Path| fs::read_to_string(path).ok();
    let others = || fs::read_dir(&folder).unwrap().count() - 1;
    for text in ["a long old maze", "old"] {
        let saving = case(format!("The file, after {text:?} is saved:"));
        let saved = files::save(&path, &mut text.as_bytes());
        saving.require(
            !path.is_dir(),
            "It has become a folder. Create only `path.parent()`.",
        );
        saving.require(saved.is_ok(), format!("The answer is {saved:?}."));
        saving.yours(read(&path).as_deref()).expect(Some(text));
        saving.require(
            others() == 0,
            "The draft is still there. Rename it, and do not copy it.",
        );
    }

    let saving = case("The file holds \"old\". Saving fails half way, and then it holds:");
    let mut half_way = None;
    let saved = files::save(
        &path,
        &mut "ne".as_bytes().chain(Failing(|| half_way = read(&path))),
    );
    let lost = "The old maze is gone. Write to `draft_path(path)`, and rename that only when \
        it is complete.";
    saving
        .yours(read(&path).as_deref())
        .note(lost)
        .expect(Some("old"));
    let saving = case("The file holds \"old\", and saving fails half way.");
    saving.require(half_way.as_deref() == Some("old"), lost);
    saving.require(
        saved.is_err(),
        "The old maze is safe, but the answer is Ok. Pass the error on.",
    );
    saving.require(
        others() == 0,
        "The old maze is safe, but the draft was left behind. Remove it before you \
         return the error.",
    );

    let saving = case("Saving fails, and the draft cannot be removed either.");
    let mut vanishing = Failing(|| drop(fs::remove_file(files::draft_path(&path))));
    let said = files::save(&path, &mut vanishing).map_err(|error| error.to_string());
    saving.require(
        said.as_ref().is_err_and(|said| said.contains("cable")),
        format!(
            "The answer is {said:?}, but the first error was that the cable was pulled out. \
             Ignore a failure to remove the draft, with `let _ =`."
        ),
    );

    case("Saving to an empty name, which is in no folder:").require(
        files::save(Path::new(""), &mut "maze".as_bytes()).is_err(),
        "No file can have that name, but the answer is Ok.",
    );

    let deep = folder.path().join("new/folder/maze.txt");
    let saving = case("Saving to new/folder/maze.txt, when those folders do not exist:");
    let saved = files::save(&deep, &mut "deep".as_bytes()).map_err(|error| error.kind());
    saving
        .yours(saved)
        .note("`fs::create_dir_all` makes them, from `path.parent()`.")
        .expect(Ok(()));
    saving.yours(read(&deep).as_deref()).expect(Some("deep"));

    let before = others();
    let saving = case("Saving to a name that belongs to a folder:");
    let saved = files::save(&folder.path().join("new"), &mut "maze".as_bytes());
    saving.require(
        saved.is_err(),
        "The rename cannot have worked, but the answer is Ok.",
    );
    saving.require(
        others() == before,
        "The rename failed, and the draft was left behind. Remove it in that case too.",
    );

    let saving = case("Saving the bytes [255, 0, 10], which are not text:");
    let saved = files::save(&path, &mut [255, 0, 10].as_slice());
    saving
        .yours(saved.and_then(|()| fs::read(&path)).ok())
        .note("A reader may give any bytes. Copy them as they are, and not through a String.")
        .expect(Some(vec![255, 0, 10]));
}
