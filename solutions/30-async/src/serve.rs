//! Lets clients in, and pairs them, all on one thread.

// ANCHOR: serve
use std::time::Duration;

use sockets::{Event, greeting};
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio::time::timeout;
use turns::Disc;

use crate::{Connection, Player, accept, play};

const GREETING_TIME: Duration = Duration::from_secs(10);

/// Waits for a client's first line, for at most 10 seconds. The error is the refusal to send back.
pub async fn first_line(connection: &mut Connection) -> Result<String, Event> {
    match timeout(GREETING_TIME, connection.receive()).await {
        Ok(line) => line.map_err(|error| Event::refused(&error.to_string())),
        Err(_) => Err(Event::refused("no greeting came within 10 seconds")),
    }
}

/// Serves for ever, as lesson 29's `serve` does, but starts no thread.
///
/// A client whose `first_line` is no good `greeting` is sent the refusal. Every connection is closed
/// after its refusal or its game.
pub async fn serve(listener: TcpListener, move_time: Duration) {
    let (arrivals, queue) = mpsc::channel(16);
    tokio::spawn(pair(queue, move_time));
    loop {
        tokio::spawn(welcome(accept(&listener).await, arrivals.clone()));
    }
}

async fn welcome(mut connection: Connection, arrivals: mpsc::Sender<Player>) {
    let line = first_line(&mut connection).await;
    match line.and_then(|line| greeting(&line)) {
        Ok(name) => {
            let _ = arrivals.send(Player { name, connection }).await;
        }
        Err(refusal) => {
            connection.send(&refusal).await;
            connection.close().await;
        }
    }
}

async fn pair(mut queue: mpsc::Receiver<Player>, move_time: Duration) {
    while let Some(mut black) = seat(&mut queue, Disc::Black).await
        && let Some(mut white) = seat(&mut queue, Disc::White).await
    {
        tokio::spawn(async move {
            play(&mut black, &mut white, move_time, |_| {}).await;
            tokio::join!(black.connection.close(), white.connection.close());
        });
    }
}

async fn seat(queue: &mut mpsc::Receiver<Player>, side: Disc) -> Option<Player> {
    let mut player = queue.recv().await?;
    player.connection.send(&Event::seat(side)).await;
    Some(player)
}
// ANCHOR_END: serve
