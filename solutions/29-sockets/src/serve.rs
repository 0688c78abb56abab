//! Lets clients in, and pairs them.

// ANCHOR: serve
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use turns::Disc;

use crate::{Event, Player, play};

/// Serves for ever. Players are paired in the order of their greetings, the first as Black. Each is
/// told its `seat` at once, and a game begins when there are two.
///
/// Nobody has to wait for a silent client, or for another game.
pub fn serve(listener: TcpListener) {
    let waiting = Arc::new(Mutex::new(None));
    for stream in listener.incoming() {
        let Ok(stream) = stream else {
            // The usual cause is too many open files, and that lasts until somebody leaves.
            thread::sleep(Duration::from_millis(100));
            continue;
        };
        let waiting = waiting.clone();
        thread::spawn(move || {
            if let Some(player) = Player::welcome(stream)
                && let Some((black, white)) = pair(player, &waiting)
            {
                play(black, white);
            }
        });
    }
}

/// The lock is held for the whole of this function, and no longer.
fn pair(mut player: Player, waiting: &Mutex<Option<Player>>) -> Option<(Player, Player)> {
    let mut waiting = waiting.lock().unwrap();
    match waiting.take() {
        Some(black) => {
            player.send(&Event::seat(Disc::White));
            Some((black, player))
        }
        None => {
            player.send(&Event::seat(Disc::Black));
            *waiting = Some(player);
            None
        }
    }
}
// ANCHOR_END: serve
