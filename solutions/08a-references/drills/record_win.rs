//! Drill: `add_win` changes a player, but three places on the way to it allow only reading.
//! The compiler shows them one after another. Repair each, so that the wins reach the league.
//! `after_round` must still own the league that it is given, and return it.

struct Player {
    name: String,
    wins: usize,
}

impl Player {
    fn add_win(&mut self) {
        self.wins += 1;
    }
}

struct League {
    players: Vec<Player>,
}

// ANCHOR: record_win
impl League {
    /// Adds a win for the player who has this name, if there is one.
    fn record_win(&mut self, name: &str) {
        for player in self.players.iter_mut() {
            // A `String` can be compared with a `&str` as it is.
            if player.name == name {
                player.add_win();
            }
        }
    }
}

/// Takes a league, and gives it back with one more win for each name in `winners`.
fn after_round(mut league: League, winners: &[String]) -> League {
    for winner in winners {
        league.record_win(winner);
    }
    league
}
// ANCHOR_END: record_win

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/08a-references/record_win.rs"]
mod checks;
