use super::*;
use kit::case;

#[test]
fn every_case() {
    case("describe(Some(4))")
        .text(describe(Some(4)))
        .expect("column 4");
    case("describe(None)")
        .text(describe(None))
        .expect("no column");
    case("describe(Some(8))")
        .text(describe(Some(8)))
        .expect("column 8");

    // A word in a comment does not count.
    let text = kit::drill("every_case");
    let lines = text.lines().filter_map(|line| line.split("//").next());
    let code: String = lines.flat_map(str::split_whitespace).collect();
    case("The answers are right.").require(
        code.contains("match"),
        "But this drill is about `match`. Keep it, and give it an arm for each case.",
    );
}
