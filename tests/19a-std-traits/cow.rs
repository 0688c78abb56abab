use std::borrow::Cow;

use super::without_empty;
use kit::case;

#[test]
fn cow() {
    let examples: [(&[usize], &[usize]); 6] = [
        (&[3, 0, 5], &[3, 5]),
        (&[3, 4, 5], &[3, 4, 5]),
        (&[0, 7, 0, 0, 1, 7, 0], &[7, 1, 7]),
        (&[0, 0], &[]),
        (&[1], &[1]),
        (&[], &[]),
    ];
    for (heaps, expected) in examples {
        let dropping = case(format!("without_empty(&{heaps:?})"));
        let answer = without_empty(heaps);
        dropping.yours(&*answer).expect(expected);
        dropping.require(
            heaps.contains(&0) || matches!(answer, Cow::Borrowed(_)),
            "The numbers are right, but they are a copy. No heap is empty here, so look first, and \
             return a Cow that borrows.",
        );
    }
}
