use super::*;
use kit::call;

#[test]
fn boxed() {
    call!(players(&join(Cup::Player, Cup::Player))).expect(2);
    call!(players(&join(join(Cup::Player, Cup::Player), Cup::Player))).expect(3);
    call!(players(&join(Cup::Player, join(Cup::Player, Cup::Player)))).expect(3);

    // A word in a comment does not count.
    let text = kit::drill("boxed");
    let lines = text.lines().filter_map(|line| line.split("//").next());
    let code: String = lines.flat_map(str::split_whitespace).collect();
    kit::case("The answers are right.").require(
        code.contains("Box"),
        "But this drill is about `Box`. Each smaller cup has one owner, so put it in a \
         `Box<Cup>`.",
    );
}
