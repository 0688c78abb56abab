//! Drill: `start_game` compiles, with a warning, but nobody is ever told anything. Mend it.

use std::cell::RefCell;
use std::time::Duration;

/// A player at the end of a slow connection.
struct FarAway {
    seconds: u64,
    is_told: RefCell<bool>,
}

async fn tell(player: &FarAway) {
    tokio::time::sleep(Duration::from_secs(player.seconds)).await;
    *player.is_told.borrow_mut() = true;
}

/// Tells both players. It ends when both have been told, which takes as long as the slower one does.
async fn start_game(black: &FarAway, white: &FarAway) {
    tell(black);
    tell(white);
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/30-async/forgotten.rs"]
mod checks;
