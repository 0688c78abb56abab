use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

use kit::case;

#[test]
fn think() {
    let thinking = case(
        "The engine begins to think, and another game on the same thread has a move to pass on.",
    );
    let [is_thinking, has_moved] = <[Arc<AtomicBool>; 2]>::default();
    let (flag, news) = (is_thinking.clone(), has_moved.clone());
    let search = move || {
        flag.store(true, SeqCst);
        let was_free = kit::wait_until(Duration::from_secs(2), || news.load(SeqCst));
        String::from(if was_free { "d3" } else { "blocked" })
    };
    let other_game = async {
        while !is_thinking.load(SeqCst) {
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
        has_moved.store(true, SeqCst);
    };
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_time()
        .build()
        .unwrap();
    let square = runtime.block_on(async {
        tokio::select! {
            square = super::think(search) => square,
            () = async { other_game.await; std::future::pending().await } => unreachable!(),
        }
    });
    thinking.require_in_time(
        square != "blocked",
        "The other game could not run until the search had ended. A blocking call in a task keeps the \
         whole thread, and that is so in a task from `tokio::spawn` too. Move the search to another \
         thread, and `await` its result.",
    );
    thinking
        .yours(square)
        .note("Return what `search` returns.")
        .expect("d3");
}
