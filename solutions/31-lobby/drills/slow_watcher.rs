//! Drill: a game calls `announce` after every move. When one watcher stops reading, the whole game
//! stops. Mend `announce`.

use tokio::sync::mpsc;

/// The sending end of a bounded queue for each watcher.
struct Audience {
    watchers: Vec<mpsc::Sender<String>>,
}

impl Audience {
    // ANCHOR: slow_watcher
    /// Gives `news` to every watcher, and never waits. A watcher whose queue is full, or who has
    /// gone, is taken off the list.
    async fn announce(&mut self, news: &str) {
        self.watchers
            .retain(|watcher| watcher.try_send(news.to_string()).is_ok());
    }
    // ANCHOR_END: slow_watcher
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/31-lobby/slow_watcher.rs"]
mod checks;
