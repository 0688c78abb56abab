//! Drill: `count_rooms` is right, until the cave is deep. Replace its recursion with a loop, and
//! a `Vec` of the rooms that are still to be visited.

// ANCHOR: own_stack
/// How many rooms can be reached from `start`, counting that one.
///
/// `doors[room]` lists the rooms that lie behind `room`. No room is listed twice.
fn count_rooms(doors: &[Vec<usize>], start: usize) -> usize {
    let mut count = 0;
    let mut stack = vec![start];
    while let Some(room) = stack.pop() {
        count += 1;
        stack.extend(&doors[room]);
    }
    count
}
// ANCHOR_END: own_stack

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/17-carving/own_stack.rs"]
mod checks;
