use super::*;
use kit::{call, case};

#[test]
fn option_chain() {
    call!(chosen_heap(&[7, 0, 5], "3"))
        .mistake(
            Some(5),
            "That is the size of the heap, and the answer is its index. `filter` can look at the \
             heap and still keep the index.",
        )
        .note("The person's heap 3 has the index 2.")
        .expect(Some(2));
    call!(chosen_heap(&[1, 4], "1")).expect(Some(0));
    call!(chosen_heap(&[7, 0, 5], "2"))
        .note("That heap has no stone.")
        .expect(None);
    call!(chosen_heap(&[7, 0, 5], "two")).expect(None);
    call!(chosen_heap(&[7, 0, 5], "4"))
        .note("There are only three heaps.")
        .expect(None);
    call!(chosen_heap(&[7, 0, 5], "0"))
        .note("People count from 1, so there is no heap 0.")
        .expect(None);

    case("The answers are right.").require(
        kit::source::first_of("option_chain", &["match", "if"]).is_none(),
        "But the function still has a `match` or an `if`. Let the methods of `Option` pass each \
         `None` along for you.",
    );
}
