use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

/// The function that the drill tests. The check chooses its version.
pub async fn wait_for_move(moves: &mut mpsc::Receiver<u8>) -> Option<u8> {
    let version = std::env::var("NIM_BUG").unwrap_or_default();
    let seconds = Duration::from_secs(match version.as_str() {
        "hasty" => 50,
        "patient" => 70,
        _ => 60,
    });
    if version == "sleepy" {
        sleep(seconds).await;
        return moves.try_recv().ok();
    }
    timeout(seconds, moves.recv()).await.ok()?
}

#[test]
fn paused_clock() {
    let code = kit::source::code("paused_clock");
    kit::case("No test has a paused clock.").require(
        code.contains("start_paused") || code.contains("pause()"),
        "With a real clock, a test of this function takes a minute. Put \
         `#[tokio::test(start_paused = true)]` above each test.",
    );
    kit::suite::judge(
        &["--skip", "checks::"],
        &[("", "Your tests are run on the right `wait_for_move`.")],
        &[
            ("hasty", "It gives up after 50 seconds."),
            ("patient", "It gives up only after 70 seconds."),
            (
                "sleepy",
                "It always waits the whole minute, and then looks.",
            ),
        ],
    );
}
