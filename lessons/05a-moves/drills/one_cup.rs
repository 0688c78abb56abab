//! Drill: `award` uses a `Score` after moving it, and a `Prize` too. Neither has anything on the
//! heap. A score is only two numbers, and a copy of it does no harm. But the club has one cup, so
//! it must stay impossible to copy or clone a `Prize`.
//!
//! Choose a repair for each. Keep the signature of `award`. You may change the other signatures.

/// The discs at the end of a game. A struct is like a tuple whose parts have names.
struct Score {
    winner: usize,
    loser: usize,
}

#[derive(Debug, PartialEq)]
enum Prize {
    Cup,
    Medal,
}

/// How many more discs the winner has than the loser.
fn lead(score: Score) -> usize {
    score.winner - score.loser
}

/// What a prize is called in a sentence.
fn title(prize: Prize) -> &'static str {
    match prize {
        Prize::Cup => "the cup",
        Prize::Medal => "a medal",
    }
}

/// Puts the prize on the winner's shelf, and returns a line about it.
fn award(shelf: &mut Vec<Prize>, prize: Prize, score: Score) -> String {
    let ahead = lead(score);
    let what = title(prize);
    shelf.push(prize);
    format!("{} discs, {ahead} ahead, wins {what}", score.winner)
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/05a-moves/one_cup.rs"]
mod checks;
