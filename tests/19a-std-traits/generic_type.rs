use super::*;
use kit::case;

/// It has no trait at all, so no bound can hold for it.
struct Bare {
    stones: usize,
}

#[test]
fn generic_type() {
    let starting = case("The current position of a new history that starts at \"d3\":");
    let mut history: History<&str> = History::new("d3");
    let current: &&str = history.current();
    starting.yours(*current).expect("d3");

    let undoing = case("undo, on a history that has only its start:");
    let undone: Option<&str> = history.undo();
    undoing
        .yours(undone)
        .note("The start is never removed, so that `current` always has a position to lend.")
        .expect(None);

    let recording = case("A heap goes from 9 stones to 7, and then to 4. The current position:");
    let mut history = History::new(Bare { stones: 9 });
    history.record(Bare { stones: 7 });
    history.record(Bare { stones: 4 });
    recording.yours(history.current().stones).expect(4);

    for (count, undone, left) in [(1, Some(4), 7), (2, Some(7), 9), (3, None, 9)] {
        case(format!(
            "After 9, 7 and 4: what undo number {count} returns, and the current position then:"
        ))
        .yours((history.undo().map(|p| p.stones), history.current().stones))
        .note("`undo` returns the position that it removes.")
        .expect((undone, left));
    }
}
