use super::*;
use kit::case;

#[test]
fn grow_while_reading() {
    let examples: [(&[usize], &[usize]); 4] = [
        (&[1, 3], &[1, 3, 8, 6]),
        (&[], &[]),
        (&[4, 5], &[4, 5, 5, 4]),
        (&[4, 8, 2], &[4, 8, 2, 5, 1, 7]),
    ];
    for (before, after) in examples {
        let adding = case(format!("The list {before:?}, after add_mirrors:"));
        let mut columns = before.to_vec();
        add_mirrors(&mut columns);
        adding
            .yours(columns)
            .mistake(
                before,
                "The caller's list did not change. Read from a copy, but push on to the real one.",
            )
            .expect(after);
    }
}
