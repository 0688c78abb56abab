use super::*;
use kit::{call, case};

#[test]
fn capture_mut() {
    call!(commentary(9, 2, 3))
        .mistake(
            "9 left, then 9 left",
            "`heap` never changed, so the closure changed a copy. With `move`, or with `heap` as \
             a plain parameter, a closure gets a number of its own. Let it borrow the real one.",
        )
        .mistake(
            "4 left, then 4 left",
            "Both numbers were read after the second move. The first must be known between the \
             moves, and at that time only the closure may use `heap`. Can the closure tell you?",
        )
        .mistake(
            "7 left, then 6 left",
            "The second move began with the whole heap again. `take` must change the heap, so \
             that the second call goes on from the first.",
        )
        .expect("7 left, then 4 left");
    call!(commentary(20, 1, 19)).expect("19 left, then 0 left");
    call!(commentary(15, 8, 4)).expect("7 left, then 3 left");

    case("The answers are right.").require(
        kit::source::first_of("capture_mut", &["|"]).is_some(),
        "But this drill is about closures, so keep `take` as a closure.",
    );
}
