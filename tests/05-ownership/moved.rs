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
}
