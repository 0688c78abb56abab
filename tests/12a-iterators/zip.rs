use super::*;
use kit::case;

fn check(before: &[usize], after: &[usize], expected: Option<(usize, usize)>, rule: &str) {
    let looking = case(format!("The move from {before:?} to {after:?}:"));
    // A `&Vec` suits a parameter of either kind, a slice or a `&Vec`.
    let (before, after) = (before.to_vec(), after.to_vec());
    let found: Option<Move> = move_between(&before, &after);
    looking
        .yours(found)
        .note(rule)
        .expect(expected.map(|(heap, stones)| Move { heap, stones }));
}

#[test]
fn zip() {
    let fields = "`heap` is the index in the whole list, and `stones` is how many were taken.";
    check(&[3, 7, 2], &[3, 3, 2], Some((1, 4)), fields);
    check(&[5, 1, 8], &[5, 1, 0], Some((2, 8)), fields);
    check(
        &[6, 9],
        &[4, 2],
        Some((0, 2)),
        "The first such heap counts.",
    );

    let smaller = "Only a heap that has become smaller shows a move.";
    check(&[3, 7], &[3, 7], None, smaller);
    check(&[], &[], None, smaller);
    check(&[3, 7], &[5, 6], Some((1, 1)), smaller);

    let extra = "A heap that is in only one of the lists does not count.";
    check(&[3, 7, 2], &[3, 7], None, extra);
    check(&[3], &[3, 7], None, extra);
    check(&[3, 7, 2], &[3, 1], Some((1, 6)), extra);
}
