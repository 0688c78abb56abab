use super::*;
use kit::case;

fn pattern<const W: usize, const H: usize>(rows: [&[u8; W]; H]) -> [[bool; W]; H] {
    rows.map(|row| row.map(|sign| sign == b'#'))
}

fn drawn<const W: usize, const H: usize>(rows: [[bool; W]; H]) -> String {
    let sign = |is_closed| if is_closed { '#' } else { '.' };
    let lines = rows.map(|row| String::from_iter(row.map(sign)) + "\n");
    lines.concat()
}

#[test]
fn const_generic() {
    let wide = pattern([b"###", b"..#"]);
    let turning = case("A pattern 3 wide and 2 high, transposed:").showing(drawn(wide));
    let tall: [[bool; 2]; 3] = transposed(wide);
    turning
        .text(drawn(tall))
        .note("The cell in column x of row y goes to column y of row x.")
        .expect("#.\n#.\n##\n");

    let column = pattern([b"#", b".", b"#", b"#"]);
    let turning = case("A single column, transposed:").showing(drawn(column));
    let row: [[bool; 4]; 1] = transposed(column);
    turning.text(drawn(row)).expect("#.##\n");

    let number = pattern([b"#...###", b"#.....#", b"###.###", b"..#.#..", b"..#.###"]);
    let turning = case("The \"42\", transposed:").showing(drawn(number));
    let turned: [[bool; 5]; 7] = transposed(number);
    turning.text(drawn(turned)).snapshot("forty_two");
}
