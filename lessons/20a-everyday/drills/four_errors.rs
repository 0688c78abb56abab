//! Drill: in this word game, a player types all the words that they can find on one line. The plan
//! of `score` is right, but the module `round` has four compiler errors. Mend them one at a time,
//! and check after each.

mod rules {
    /// No round can score more than this.
    pub const LIMIT: usize = 20;

    /// A word scores one point for each letter.
    pub fn points(word: &str) -> usize {
        word.chars().count()
    }
}

mod round {
    use rules::{LIMIT, points};

    /// The points for a line of words, up to `LIMIT`. A word counts only once, even if it comes
    /// again with other capitals.
    pub fn score(line: &str) -> usize {
        let mut seen = HashSet::new();
        let words = line.to_lowercase().split_whitespace();
        let total = words.filter(|&word| seen.insert(word)).map(points).sum();
        total.min(LIMIT)
    }
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/20a-everyday/four_errors.rs"]
mod checks;
