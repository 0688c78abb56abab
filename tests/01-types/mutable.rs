use super::*;
use kit::call;

#[test]
fn mutable() {
    call!(discs_after_move(2, 1))
        .note("The side gains the disc that it placed, and every disc that it flipped.")
        .expect(4);
    call!(discs_after_move(10, 5)).expect(16);

    // A word in a comment does not count.
    let text = kit::drill("mutable");
    let lines = text.lines().filter_map(|line| line.split("//").next());
    let mut words = lines.flat_map(|line| line.split([' ', '\t', '(', ',']));
    kit::case("The answers are right.").require(
        words.any(|word| word == "mut"),
        "But this drill is about a variable that changes. Keep the lines that add to `discs`, \
         and write the one word that the compiler suggests.",
    );
}
