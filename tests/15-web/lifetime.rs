use super::*;
use kit::call;

#[test]
fn lifetime() {
    call!(value_for_heap("P2=7", 2)).expect("7");
    call!(after("P2=7", "P3=")).expect("P2=7");

    let pair = String::from("P2=7");
    kit::case("The answers are right.").require(
        after(&pair, "P2=").as_ptr() == pair[3..].as_ptr(),
        "But the answer must be a piece of `text`, and it is a copy. Keep the body as it was, \
         and return a `&str` with a lifetime.",
    );
}
