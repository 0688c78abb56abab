use super::*;
use kit::{call, case};

#[test]
fn to_chain() {
    call!(biggest_take(&[12, 9, 8, 3]))
        .mistake(
            Some(12),
            "That is the largest total. A move took the difference between two neighbours.",
        )
        .expect(Some(5));
    call!(biggest_take(&[20, 19, 12, 10]))
        .mistake(
            Some(2),
            "The move from 19 to 12 was missed. The pairs must overlap, as those of `windows` do.",
        )
        .expect(Some(7));
    call!(biggest_take(&[9, 1, 0])).expect(Some(8));
    call!(biggest_take(&[7]))
        .note("With only one total, no move was made.")
        .expect(None);
    call!(biggest_take(&[])).expect(None);

    case("The answers are right.").require(
        kit::source::first_of("to_chain", &["for", "while", "loop"]).is_none(),
        "But there is still a loop, and this drill is about writing a chain. Start from the pairs \
         of neighbours, turn each pair into a number, and ask for the largest.",
    );
}
