use super::*;
use kit::case;
use kit::online::Stage;

#[test]
fn slow_watcher() {
    let stage = Stage::default();
    let (slow, mut unread) = mpsc::channel(2);
    let (gone, _) = mpsc::channel(2);
    let (quick, mut read) = mpsc::channel(2);
    let mut audience = Audience {
        watchers: vec![slow, gone, quick],
    };
    let three = "There are three watchers, each with a queue for 2 moves. The first never reads, the \
                 second has gone, and the third reads at once.";
    for square in ["d3", "c3", "c4", "e3"] {
        let announcing = case(format!(
            "{three} The moves are d3, c3, c4 and e3, and {square} is announced."
        ));
        announcing.require(
            stage.at_once(audience.announce(square)).is_some(),
            "`announce` hangs, so one slow watcher stalls the game. `send` waits until a full queue has room.",
        );
        announcing.require(
            read.try_recv().is_ok_and(|news| news == square),
            "The third watcher did not get this move.",
        );
        if square == "c4" {
            announcing.require(
                audience.watchers.len() == 1,
                "Only the third watcher should be on the list now. One who has missed a move would \
                 see a game that makes no sense.",
            );
        }
    }
    case(format!("{three} What is in the first one's queue:"))
        .yours([(); 3].map(|()| unread.try_recv().ok()))
        .expect([Some("d3".to_string()), Some("c3".to_string()), None]);
}
