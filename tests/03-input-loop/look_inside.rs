use super::*;
use kit::call;

#[test]
fn look_inside() {
    call!(clock_seconds("2")).expect(120);
    call!(clock_seconds("many")).expect(300);
    call!(clock_seconds("12")).expect(720);
    call!(clock_seconds("")).expect(300);
    call!(clock_seconds("0"))
        .note("0 is a number too.")
        .expect(0);

    // A word in a comment does not count.
    let text = kit::drill("look_inside");
    let lines = text.lines().filter_map(|line| line.split("//").next());
    let code: String = lines.flat_map(str::split_whitespace).collect();
    kit::case("The answers are right.").require(
        code.contains("match"),
        "But this drill is about `match`. Use it on `parsed`, with one arm for `Ok` and one \
         for `Err`.",
    );
}
