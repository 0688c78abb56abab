//! Drill: `next_pair` tries to move two names out of a list with an index, which is not allowed.
//! Read its comment, and choose the repair that does what the comment says. Keep the signature.

// ANCHOR: next_pair
/// Takes the first two players out of the queue, and returns them in that order. The others keep
/// their order, and no name is copied.
///
/// If fewer than two are waiting, returns `None` and leaves the queue as it is.
fn next_pair(queue: &mut Vec<String>) -> Option<(String, String)> {
    if queue.len() < 2 {
        return None;
    }
    let black = queue.remove(0);
    let white = queue.remove(0);
    Some((black, white))
}
// ANCHOR_END: next_pair

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/05a-moves/next_pair.rs"]
mod checks;
