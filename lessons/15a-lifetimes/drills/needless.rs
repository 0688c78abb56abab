//! Drill: these four signatures are right, and they name every lifetime. Remove each name that the
//! rules of elision make needless, and keep each that is needed. No signature may change its
//! meaning. Decide about all four before you run the check.

/// The two players of a game.
struct Game {
    black: String,
    white: String,
}

/// The first `count` moves of a game, or all of them if there are fewer.
fn opening<'a>(moves: &'a [String], count: usize) -> &'a [String] {
    &moves[..count.min(moves.len())]
}

/// Whether two names are the same, if capital letters do not matter.
fn same_name<'a, 'b>(one: &'a str, other: &'b str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// `file` without `ending`, or all of `file` if it does not end that way.
fn without<'a, 'b>(ending: &'a str, file: &'b str) -> &'b str {
    file.strip_suffix(ending).unwrap_or(file)
}

impl Game {
    /// The name of the player who faces `name`.
    fn opponent<'a, 'b>(&'a self, name: &'b str) -> &'a str {
        if name == self.black {
            &self.white
        } else {
            &self.black
        }
    }
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/15a-lifetimes/needless.rs"]
mod checks;
