use super::*;
use kit::case;

#[test]
fn capture_move() {
    let examples: [(&[usize], usize, usize); 3] =
        [(&[3, 0, 1, 7], 3, 2), (&[1, 1, 2], 3, 1), (&[0], 0, 0)];
    for (heaps, open, tall) in examples {
        let counting = case(format!("The open and the tall heaps in {heaps:?}:"));
        let list = heaps.to_vec();
        let address = list.as_ptr();
        let found = survey(list);
        counting
            .yours((found.open, found.tall))
            .expect((open, tall));

        let keeping = case(format!("The list in the survey of {heaps:?}:"));
        keeping.yours(found.heaps.as_slice()).expect(heaps);
        case("The answers are right.").require(
            found.heaps.as_ptr() == address
                && kit::source::first_of("capture_move", &["clone", "to_vec", "to_owned"])
                    .is_none(),
            "But the list is copied, and counting needs no copy. A `for` loop consumes the list \
             that it is given. Give it a reference, and the closure will only borrow `heaps`.",
        );
    }
}
