//! Drill: after a game, two players of one list must both be changed. Write a whole function,
//! `two_players`, which gives its caller a mutable reference to each of them at the same time.
//!
//! It takes the caller's list of players, and then two indexes, `low` and `high`. Both are in the
//! list, and `low` is always less than `high`. It returns a tuple of two mutable references: first
//! to the player at `low`, and then to the player at `high`.

struct Player {
    name: String,
    games: usize,
}

// Write `two_players` here.

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/08a-references/two_players.rs"]
mod checks;
