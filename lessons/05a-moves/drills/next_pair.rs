//! Drill: `next_pair` tries to move two names out of a list with an index, which is not allowed.
//! Read its comment, and choose the repair that does what the comment says. Keep the signature.

/// Takes the first two players out of the queue, and returns them in that order. The others keep
/// their order, and no name is copied.
///
/// If fewer than two are waiting, returns `None` and leaves the queue as it is.
fn next_pair(queue: &mut Vec<String>) -> Option<(String, String)> {
    if queue.len() < 2 {
        return None;
    }
    let black = queue[0];
    let white = queue[1];
    Some((black, white))
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/05a-moves/next_pair.rs"]
mod checks;
