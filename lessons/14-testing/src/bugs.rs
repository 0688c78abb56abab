//! Given: the wrong Nims. You will learn more if you write your tests before you read this.

use std::env;
use std::sync::LazyLock;

use heaps::{Ending, Move, MoveError};

/// One mistake that can be added to a right Nim.
#[derive(Clone, Copy, Debug)]
pub struct Bug {
    /// The exercise whose tests must catch it.
    pub exercise: &'static str,
    /// Its name in `NIM_BUG`.
    pub name: &'static str,
    /// What it does.
    pub about: &'static str,
}

const fn bug(exercise: &'static str, name: &'static str, about: &'static str) -> Bug {
    Bug {
        exercise,
        name,
        about,
    }
}

/// Every bug, in the order of the exercises.
#[rustfmt::skip]
pub const BUGS: [Bug; 18] = [
    bug("good_moves", "at-most-three", "take removes at most 3 stones"),
    bug("good_moves", "drops-empty", "take drops the heap that it has emptied"),
    bug("good_moves", "first-equal", "take uses an earlier heap of the same size"),
    bug("refusals", "takes-nothing", "take allows a move of 0 stones"),
    bug("refusals", "one-too-many", "take allows one stone more than the heap has"),
    bug("refusals", "past-the-end", "take allows the index just after the last heap"),
    bug("refusals", "wrong-reason", "take says NoStones when it means TooMany"),
    bug("cannot_fail", "never-all", "legal_moves never takes a whole heap"),
    bug("cannot_fail", "stops-at-empty", "legal_moves stops at the first empty heap"),
    bug("opponent", "first-open", "simple uses the first heap that has stones"),
    bug("opponent", "last-tie", "simple uses the last of the largest heaps"),
    bug("opponent", "from-nothing", "simple moves when every heap is empty"),
    bug("picture", "from-zero", "draw numbers the heaps from 0"),
    bug("picture", "hides-empty", "draw leaves out an empty heap"),
    bug("picture", "no-groups", "draw leaves no gap after five stones"),
    bug("property", "ignores-ending", "winning_move plays as if the last stone won"),
    bug("property", "three-bits", "winning_move goes wrong with 8 or more in a heap"),
    bug("property", "three-heaps", "winning_move does not look at a fourth heap"),
];

/// A Nim, by its name in `NIM_BUG`. `none` is right. So is `mirrored`, which may choose another
/// winning move.
#[derive(Clone, Copy, Debug)]
pub struct Version(pub &'static str);

impl Version {
    /// The one that `NIM_BUG` names.
    pub fn chosen() -> Self {
        static CHOSEN: LazyLock<Option<Version>> = LazyLock::new(|| {
            let wanted = env::var("NIM_BUG").unwrap_or_else(|_| String::from("none"));
            let mut names = BUGS.iter().map(|bug| bug.name).chain(["none", "mirrored"]);
            names.find(|name| *name == wanted.trim()).map(Version)
        });
        // Only tests come here, and a panic is how a test fails.
        CHOSEN.expect("NIM_BUG names no bug. `cargo run -- run 14` lists the names")
    }

    /// See [`crate::take`].
    pub fn take(self, heaps: &[usize], mut chosen: Move) -> Result<Vec<usize>, MoveError> {
        let size = heaps.get(chosen.heap).copied();
        match (self.0, size) {
            ("at-most-three", Some(size)) if chosen.stones <= size => {
                chosen.stones = chosen.stones.min(3);
            }
            ("first-equal", Some(size)) => {
                chosen.heap = heaps.iter().take_while(|&&other| other != size).count();
            }
            ("takes-nothing", Some(_)) if chosen.stones == 0 => return Ok(heaps.to_vec()),
            ("one-too-many", Some(size)) if chosen.stones.checked_sub(size) == Some(1) => {
                chosen.stones = size;
            }
            ("past-the-end", None) if chosen.heap == heaps.len() => return Ok(heaps.to_vec()),
            ("wrong-reason", Some(size)) if chosen.stones > size => chosen.stones = 0,
            _ => {}
        }
        let mut after = heaps::take(heaps, chosen)?;
        if self.0 == "drops-empty" && after[chosen.heap] == 0 {
            after.remove(chosen.heap);
        }
        Ok(after)
    }

    /// See [`crate::legal_moves`].
    pub fn legal_moves(self, heaps: &[usize]) -> Vec<Move> {
        let mut moves = heaps::legal_moves(heaps);
        match self.0 {
            "never-all" => moves.retain(|one| one.stones < heaps[one.heap]),
            "stops-at-empty" => moves.retain(|one| !heaps[..one.heap].contains(&0)),
            _ => {}
        }
        moves
    }

    /// See [`crate::simple`].
    pub fn simple(self, heaps: &[usize]) -> Option<Move> {
        let right = heaps::simple(heaps);
        let open = heaps::open_heaps(heaps);
        let heap = match self.0 {
            "first-open" => open.first().copied(),
            "last-tie" => open.into_iter().max_by_key(|&heap| heaps[heap]),
            "from-nothing" if open.is_empty() => Some(0),
            _ => return right,
        };
        heap.map(|heap| Move { heap, stones: 1 })
    }

    /// See [`crate::draw`].
    pub fn draw(self, heaps: &[usize]) -> String {
        let right = heaps::draw(heaps, true);
        let spoil = |(index, line): (usize, &str)| match self.0 {
            "from-zero" => line.replacen(&(index + 1).to_string(), &index.to_string(), 1),
            "hides-empty" if heaps[index] == 0 => String::new(),
            "no-groups" => line.replace("o o", "oo"),
            _ => line.to_owned(),
        };
        right.split_inclusive('\n').enumerate().map(spoil).collect()
    }

    /// See [`crate::winning_move`].
    pub fn winning_move(self, heaps: &[usize], ending: Ending) -> Option<Move> {
        match self.0 {
            "ignores-ending" => nim_sum::winning_move(heaps, Ending::LastWins),
            "three-bits" => {
                let low: Vec<_> = heaps.iter().map(|size| size % 8).collect();
                nim_sum::winning_move(&low, ending)
            }
            "three-heaps" => nim_sum::winning_move(&heaps[..heaps.len().min(3)], ending),
            "mirrored" => {
                let mirrored: Vec<_> = heaps.iter().rev().copied().collect();
                let Move { heap, stones } = nim_sum::winning_move(&mirrored, ending)?;
                let heap = heaps.len() - 1 - heap;
                Some(Move { heap, stones })
            }
            _ => nim_sum::winning_move(heaps, ending),
        }
    }
}
