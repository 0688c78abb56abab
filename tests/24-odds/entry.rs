use super::*;
use kit::case;

#[test]
fn entry() {
    let ask = |values: &[u32]| {
        let counting = case(format!("The pairs of (value, count) for {values:?}:"));
        let mut pairs: Vec<(u32, usize)> = count_values(values).into_iter().collect();
        pairs.sort();
        counting.yours(pairs)
    };
    ask(&[10, 4, 10, 10])
        .mistake(
            [(4, 2), (10, 4)],
            "A new entry starts at 0, because 1 is added to it at once.",
        )
        .expect([(4, 1), (10, 3)]);
    ask(&[7, 7]).expect([(7, 2)]);

    // A word in a comment does not count.
    let text = kit::drill("entry");
    let lines = text.lines().filter_map(|line| line.split("//").next());
    let code: String = lines.flat_map(str::split_whitespace).collect();
    case("The answers are right.").require(
        code.contains("entry("),
        "But this drill is about `entry`. `counts.entry(value)` finds the place for a count, \
         whether the value is in the map already or not.",
    );
}
