use super::*;
use kit::call;

#[test]
fn question_mark() {
    let _: fn(usize, usize) -> Option<usize> = empty_squares;
    call!(empty_squares(4, 1)).expect(Some(59));
    call!(empty_squares(40, 24)).expect(Some(0));
    call!(empty_squares(40, 40)).expect(None);
    call!(empty_squares(65, 0)).expect(None);

    // A word in a comment does not count.
    let text = kit::drill("question_mark");
    let lines = text.lines().filter_map(|line| line.split("//").next());
    let code: String = lines.flat_map(str::split_whitespace).collect();
    kit::case("The answers are right.").require(
        code.contains("?"),
        "But this drill is about `?`. Keep the two lines that use it, and change only the \
         return type and the last line.",
    );
}
