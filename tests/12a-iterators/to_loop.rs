use super::*;
use kit::call;

#[test]
fn to_loop() {
    call!(replay(10, &[3, 5]))
        .mistake([10, 7], "List what is left after each move, not before it.")
        .mistake([7, 5], "Each move takes from what the last one left.")
        .expect([7, 2]);
    call!(replay(10, &[3, 4, 5, 1]))
        .mistake(
            [7, 3, 2],
            "The move of 5 was left out, but the game went on after it. That is what `filter` and \
             `continue` do. Here the loop must end.",
        )
        .expect([7, 3]);
    call!(replay(6, &[2, 4]))
        .note("A move may take every stone that is left.")
        .expect([4, 0]);
    call!(replay(2, &[3, 1])).expect([0; 0]);
    call!(replay(5, &[])).expect([0; 0]);
}
