use super::*;
use kit::case;

#[test]
fn moved() {
    let joining = case("Zoë joins a list that holds Mika:");
    let name = String::from("Zoë");
    let text_address = name.as_ptr();
    let (welcome, players) = register(vec![String::from("Mika")], name);
    joining.text(welcome).expect("Welcome, Zoë!");
    joining.yours(players.clone()).expect(["Mika", "Zoë"]);
    joining.require(
        players[1].as_ptr() == text_address,
        "That works, but the list holds a copy of the name. \
         Use the name first and give it away last, and no clone is needed.",
    );

    // A word in a comment does not count.
    let text = kit::drill("moved");
    let lines = text.lines().filter_map(|line| line.split("//").next());
    let code: String = lines.flat_map(str::split_whitespace).collect();
    let mut pieces = code
        .split("/*")
        .filter_map(|piece| piece.rsplit("*/").next());
    case("The answers are right.").require(
        !pieces.any(|piece| piece.contains("clone(")),
        "But `clone` makes a copy of the text. \
         Use the name first and give it away last, and no clone is needed.",
    );
}
