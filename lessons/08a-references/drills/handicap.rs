//! Drill: `handicap` holds a shared reference to one player while it changes all of them.
//! The compiler has found a real bug: think what happens when the loop reaches that player.
//! Repair it without cloning a player.

struct Player {
    name: String,
    points: usize,
}

/// The player with the fewest points. `players` must not be empty.
fn weakest(players: &[Player]) -> &Player {
    let mut weakest = &players[0];
    for player in players {
        if player.points < weakest.points {
            weakest = player;
        }
    }
    weakest
}

/// Takes the same number of points from every player, so that the weakest is left with 0.
///
/// `players` must not be empty.
fn handicap(players: &mut [Player]) {
    let last = weakest(players);
    for player in players.iter_mut() {
        player.points -= last.points;
    }
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/08a-references/handicap.rs"]
mod checks;
