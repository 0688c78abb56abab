//! Draws the book's pictures and steppers, and fails if a stored one differs.
//! `LUDUS_BOOK=update` stores them again.
//!
//! Whatever a picture says about a game comes from the reference code.

mod blackjack;
mod canvas;
mod captures;
mod flows;
#[path = "../markdown/mod.rs"]
mod markdown;
mod mazes;
mod memory;
mod moves;
mod nim;
mod on_your_own;
mod online;
mod othello;
mod owning;
mod projects;
mod references;
mod std_traits;
mod trees;

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

const BOOK: &str = env!("CARGO_MANIFEST_DIR");

/// The runner's own tests draw this one, from the real screen.
const WATCH_SCREEN: &str = "watch.svg";

/// A file in `src/pictures`, and what draws it.
type Picture = (&'static str, fn() -> String);

const PICTURES: &[&[Picture]] = &[
    othello::ALL,
    memory::ALL,
    owning::ALL,
    flows::ALL,
    nim::ALL,
    mazes::ALL,
    blackjack::ALL,
    trees::ALL,
    projects::ALL,
    moves::ALL,
    references::ALL,
    on_your_own::ALL,
    captures::ALL,
    std_traits::ALL,
    online::ALL,
];

#[test]
fn every_picture_is_what_the_code_draws() {
    let folder = Path::new(BOOK).join("src/pictures");
    let update = env::var("LUDUS_BOOK").is_ok_and(|value| value == "update");
    let mut stale = Vec::new();
    for (name, draw) in PICTURES.concat() {
        let (path, drawn) = (folder.join(name), draw());
        if update {
            fs::write(&path, &drawn).unwrap();
        }
        if fs::read_to_string(&path)
            .unwrap_or_default()
            .replace("\r\n", "\n")
            != drawn
        {
            stale.push(name);
        }
    }
    assert!(stale.is_empty(), "out of date: {stale:?}");

    let stored = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let drawn = PICTURES
        .concat()
        .into_iter()
        .map(|(name, _)| name.to_owned())
        .chain([WATCH_SCREEN.to_owned()]);
    assert_eq!(stored.collect::<BTreeSet<_>>(), drawn.collect());
}

#[test]
fn every_chapter_has_a_picture_and_every_picture_is_used() {
    let mut used = BTreeSet::new();
    for page in markdown::pages() {
        let name = page.path.file_name().unwrap().to_string_lossy();
        let images = page.images.iter().map(|image| image.source.as_str());
        let files = images.chain(page.includes());
        let pictures: Vec<_> = files.filter_map(|f| f.strip_prefix("pictures/")).collect();
        let is_lesson = name.starts_with(char::is_numeric) && name != "404.md";
        let opens_chapter = is_lesson && !name.ends_with("-2.md");
        assert!(
            !opens_chapter || !pictures.is_empty(),
            "{name} has no picture"
        );
        assert!(
            page.images.iter().all(|image| image.is_described),
            "a picture in {name} has no description"
        );
        used.extend(pictures.into_iter().map(String::from));
    }
    // The README's pictures are HTML, so that they can have a width.
    let readme = fs::read_to_string(Path::new(BOOK).join("../README.md")).unwrap();
    for (name, _) in PICTURES.concat() {
        assert!(
            used.contains(name) || readme.contains(&format!("pictures/{name}")),
            "{name} is not used"
        );
    }
}
