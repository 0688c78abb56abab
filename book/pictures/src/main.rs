//! Draws the book's pictures and steppers, and stores those that have changed.
//!
//! Whatever a picture says about a game comes from the reference code.

mod blackjack;
mod canvas;
mod captures;
mod everyday;
mod flows;
mod kalah;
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

use std::path::{Path, PathBuf};
use std::{fs, io};

const BOOK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// A file in `book/src/pictures`, and what draws it.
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
    everyday::ALL,
    kalah::ALL,
    online::ALL,
];

fn folder() -> PathBuf {
    Path::new(BOOK).join("src/pictures")
}

/// Each picture whose stored file differs, with what it should hold.
fn stale() -> Vec<(&'static str, String)> {
    let drawn = PICTURES
        .concat()
        .into_iter()
        .map(|(name, draw)| (name, draw()));
    let differs = |(name, drawn): &(&str, String)| {
        let stored = fs::read_to_string(folder().join(name)).unwrap_or_default();
        stored.replace("\r\n", "\n") != *drawn
    };
    drawn.filter(differs).collect()
}

fn main() -> io::Result<()> {
    for (name, drawn) in stale() {
        fs::write(folder().join(name), drawn)?;
        println!("Drew {name}");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// The runner's own tests draw this one, from the real screen.
    const WATCH_SCREEN: &str = "watch.svg";
    const SCREENSHOTS: [&str; 2] = ["snake.png", "snake-window.png"];

    #[test]
    fn every_picture_is_what_the_code_draws() {
        let stale = Vec::from_iter(stale().into_iter().map(|(name, _)| name));
        assert!(
            stale.is_empty(),
            "`cargo run -p ludus-pictures` must draw {stale:?} again"
        );

        let stored = fs::read_dir(folder()).unwrap();
        let stored = stored.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let drawn = PICTURES.concat().into_iter().map(|(name, _)| name);
        let drawn = drawn
            .chain([WATCH_SCREEN])
            .chain(SCREENSHOTS)
            .map(String::from);
        assert_eq!(BTreeSet::from_iter(stored), BTreeSet::from_iter(drawn));
    }
}
