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

// ANCHOR: paused_clock
#[tokio::test(start_paused = true)]
async fn a_move_is_returned_as_soon_as_it_comes() {
    let (sender, mut moves) = mpsc::channel(1);
    tokio::spawn(async move {
        sleep(Duration::from_secs(45)).await;
        sender.send(19).await.unwrap();
    });
    let started = Instant::now();
    assert_eq!(wait_for_move(&mut moves).await, Some(19));
    assert_eq!(started.elapsed().as_secs(), 45);
}

#[tokio::test(start_paused = true)]
async fn the_wait_ends_after_a_minute() {
    let (_sender, mut moves) = mpsc::channel(1);
    let started = Instant::now();
    assert_eq!(wait_for_move(&mut moves).await, None);
    assert_eq!(started.elapsed().as_secs(), 60);
}
// ANCHOR_END: paused_clock

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/31-lobby/paused_clock.rs"]
mod checks;
