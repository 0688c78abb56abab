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
}
