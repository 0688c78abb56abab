use super::*;
use kit::case;

#[test]
fn constants() {
    let squares: usize = SQUARES;
    let corners: [usize; 4] = CORNERS;
    case("SQUARES").yours(squares).expect(64);
    case("CORNERS")
        .yours(corners)
        .mistake([1, 8, 57, 64], "Square numbers count from 0.")
        .expect([0, 7, 56, 63]);

    // A word in a comment does not count.
    let text = kit::drill("constants");
    let lines = text.lines().filter_map(|line| line.split("//").next());
    let code: String = lines.flat_map(str::split_whitespace).collect();
    case("The values are right.").require(
        code.contains("constSQUARES") && code.contains("constCORNERS"),
        "But this drill is about constants. Declare each of the two with the word `const`.",
    );
}
