//! Drill: the server offers an engine as an opponent. But while it thinks, every other game stops.
//! Mend `think`.

// ANCHOR: think
/// Calls `search`, which calculates for a long time, and returns its move. Other tasks go on
/// meanwhile.
async fn think(search: impl FnOnce() -> String + Send + 'static) -> String {
    tokio::task::spawn_blocking(search).await.unwrap()
}
// ANCHOR_END: think

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/30-async/think.rs"]
mod checks;
