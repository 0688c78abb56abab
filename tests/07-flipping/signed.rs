use super::*;
use kit::call;

#[test]
fn signed() {
    call!(shift(4, 1)).expect(Some(5));
    call!(shift(4, -1)).expect(Some(3));
    call!(shift(5, -3)).expect(Some(2));
    call!(shift(5, 3)).expect(Some(8));
    call!(shift(1, -1)).expect(Some(0));
    call!(shift(0, -1))
        .note("A cast with `as` does not refuse -1. It wraps around to a huge number.")
        .expect(None);

    // A word in a comment does not count.
    let text = kit::drill("signed");
    let lines = text.lines().filter_map(|line| line.split("//").next());
    let code: String = lines.flat_map(str::split_whitespace).collect();
    kit::case("The answers are right.").require(
        code.contains("checked_add_signed"),
        "But this drill is about the method that the chapter shows. Use `checked_add_signed`, \
         which adds and tests in one step.",
    );
}
