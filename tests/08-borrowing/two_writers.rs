use super::*;
use kit::case;

#[test]
fn two_writers() {
    for (before, mover, flipped, after) in [([2, 2], 0, 1, [4, 1]), ([10, 7], 1, 3, [7, 11])] {
        let counting = case(format!(
            "The counts {before:?}, after side {mover} flips {flipped}:"
        ));
        let mut counts = before;
        count_move(&mut counts, mover, flipped);
        counting.yours(counts).expect(after);
    }
}
