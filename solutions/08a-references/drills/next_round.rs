//! Drill: `next_round` must move each player into one of two lists, so its loop needs to own them.
//! But the method has only borrowed the tournament, and may not leave a field without a value.
//! Repair it, with no copy of any player. Keep the signature.

struct Player {
    name: String,
    wins: usize,
}

struct Tournament {
    playing: Vec<Player>,
    out: Vec<Player>,
}

// ANCHOR: next_round
use std::mem;

impl Tournament {
    /// Moves each player with fewer than `needed` wins to the end of `out`. The others stay in
    /// `playing`. Both groups keep their order.
    fn next_round(&mut self, needed: usize) {
        for player in mem::take(&mut self.playing) {
            if player.wins < needed {
                self.out.push(player);
            } else {
                self.playing.push(player);
            }
        }
    }
}
// ANCHOR_END: next_round

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/08a-references/next_round.rs"]
mod checks;
