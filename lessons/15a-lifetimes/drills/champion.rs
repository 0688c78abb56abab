//! Drill: `finish` wants to return a name that is in the list, and also to empty the list. No
//! lifetime can make both true. Change its return type and its body, and copy no text.

/// A tournament in which the players leave one by one.
struct Tournament {
    /// The players in the order in which they left, so that the last is the champion.
    names: Vec<String>,
}

impl Tournament {
    /// Empties the list for the next tournament, and returns the champion, if anybody played.
    fn finish(&mut self) -> Option<&str> {
        let champion = self.names.last()?;
        self.names.clear();
        Some(champion)
    }
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/15a-lifetimes/champion.rs"]
mod checks;
