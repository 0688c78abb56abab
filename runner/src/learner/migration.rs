//! Releases 1 and 2 had the finished programs inside the lessons. The course's own files just go,
//! but one that the learner has edited needs more.

use super::folder::Folder;
use crate::authors::ledger::Kind;
use crate::authors::lesson::Lesson;

/// What is added to the name of an edited file that the lesson no longer has.
pub const ASIDE: &str = ".old";

/// A lesson, a file, and a text in it that must change for the game to build on that lesson.
#[rustfmt::skip]
const CHANGES: [[&str; 4]; 13] = [
    ["15-web", "Cargo.toml", "[[bin]]\nname = \"nim\"\npath = \"src/bin/nim.rs\"\n", ""],
    ["15-web", "Cargo.toml", "tiny_http = \"0.12\"\n", ""],
    ["19-files", "Cargo.toml", "[[bin]]\nname = \"maze\"\npath = \"src/main.rs\"\n", ""],
    ["19-files", "src/disk.rs", "pub(crate) fn destination", "pub fn destination"],
    ["19-files", "src/lib.rs", "\nmod disk;", "\npub mod disk;"],
    ["19-files", "src/lib.rs", "\nmod values;", "\npub mod values;"],
    ["19-files", "src/values.rs", "pub(crate) fn cell", "pub fn cell"],
    ["19-files", "src/values.rs", "pub(crate) fn seed", "pub fn seed"],
    ["25-arena", "Cargo.toml", "[[bin]]\nname = \"blackjack\"\npath = \"src/main.rs\"\n", ""],
    ["25-arena", "Cargo.toml", TOOLBOX, ""],
    ["25-arena", "src/lib.rs", "\nmod mine;", "\npub mod mine;"],
    ["28-tournament", "Cargo.toml", "[[bin]]\nname = \"othello\"\npath = \"src/main.rs\"\n", ""],
    ["28-tournament", "Cargo.toml", TOOLBOX, ""],
];
const PLAYER: &str = "pub trait Player: Display {\n";
const RESIGNING: &str = "    /// Whether its last `Quit` gave the game to the other side.
    fn has_resigned(&self) -> bool {
        false
    }

";
const TOOLBOX: &str = "ludus-toolbox = { path = \"../../toolbox\" }\n";

/// Whether the course once gave the lesson this file, and does so no longer.
pub fn has_left(lesson: &Lesson, file: &str) -> bool {
    !lesson.is_project
        && !lesson.solution.contains_key(file)
        && lesson.ledger.has(Kind::Starter, file)
}

/// Makes an edited given file fit a `folder` from which the program has gone.
pub fn fit(lesson: &Lesson, folder: &mut Folder, file: &str) {
    let found = folder.contents(file).unwrap_or_default();
    let Ok(old) = str::from_utf8(&found) else {
        return;
    };
    let beside = &file[..file.rfind('/').map_or(0, |slash| slash + 1)];
    let mut text = without_modules(old, |module| {
        let places = [".rs", "/mod.rs"].map(|end| format!("{beside}{module}{end}"));
        places.iter().any(|file| has_left(lesson, file))
            && !places.iter().any(|file| folder.has(file))
    });
    let newline = if text.contains('\r') { "\r\n" } else { "\n" };
    let place = [lesson.id.as_str(), file];
    let lacks_method = place == ["10-traits", "src/player.rs"] && !text.contains("fn has_resigned");
    let mut swap = |from: &str, to: &str| {
        text = text.replace(&from.replace('\n', newline), &to.replace('\n', newline));
    };
    for [.., from, to] in CHANGES.iter().filter(|change| change[..2] == place) {
        swap(from, to);
    }
    if lacks_method {
        swap(PLAYER, &format!("{PLAYER}{RESIGNING}"));
    }
    if text != old {
        folder.put(file, text.into());
    }
}

/// The text without the lines that declare a module that `is_gone`, or pass on its items.
fn without_modules(text: &str, is_gone: impl Fn(&str) -> bool) -> String {
    let mut is_dropping = false;
    let is_kept = |line: &&str| {
        let item = line.strip_prefix("pub ").unwrap_or(line);
        let path = item.strip_prefix("mod ").or(item.strip_prefix("use "));
        let is_dropped = is_dropping
            || path
                .and_then(|path| path.split_once([';', ':']))
                .is_some_and(|(module, _)| is_gone(module));
        is_dropping = is_dropped && !line.contains(';');
        !is_dropped
    };
    text.split_inclusive('\n').filter(is_kept).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_lines_of_a_module_that_is_gone_are_dropped() {
        let text =
            "mod a;\r\npub mod gone;\nmod gone_too;\npub use gone::{\n    B,\n};\nuse a::gone;\n";
        assert_eq!(
            super::without_modules(text, |module| module == "gone"),
            "mod a;\r\nmod gone_too;\nuse a::gone;\n"
        );
    }
}
