//! Drill: these four signatures are right, and they name every lifetime. Remove each name that the
//! rules of elision make needless, and keep each that is needed. No signature may change its
//! meaning. Decide about all four before you run the check.

/// The two players of a game.
struct Game {
    black: String,
    white: String,
}

// ANCHOR: needless
/// The first `count` moves of a game, or all of them if there are fewer.
fn opening(moves: &[String], count: usize) -> &[String] {
    &moves[..count.min(moves.len())]
}

/// Whether two names are the same, if capital letters do not matter.
fn same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// `file` without `ending`, or all of `file` if it does not end that way.
fn without<'a>(ending: &str, file: &'a str) -> &'a str {
    file.strip_suffix(ending).unwrap_or(file)
}

impl Game {
    /// The name of the player who faces `name`.
    fn opponent(&self, name: &str) -> &str {
        if name == self.black {
            &self.white
        } else {
            &self.black
        }
    }
}
// ANCHOR_END: needless

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/15a-lifetimes/needless.rs"]
mod checks;
