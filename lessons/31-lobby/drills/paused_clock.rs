//! Drill: write tests for this function, which the check supplies:
//!
//!     async fn wait_for_move(moves: &mut mpsc::Receiver<u8>) -> Option<u8>
//!
//! It returns a move as soon as one comes. If none has come after 60 seconds, it returns `None`.
//! It also returns `None` at once if every sender has been dropped, so give yours a name, and not `_`.
//! Your tests must pass on that, and fail on three wrong versions. They have only a few real seconds.

use std::time::Duration;

use checks::wait_for_move;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep};

// Write your tests here.

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/31-lobby/paused_clock.rs"]
mod checks;
