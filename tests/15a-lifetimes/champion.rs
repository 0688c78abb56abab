use super::*;
use kit::case;

#[test]
fn champion() {
    let examples: [&[&str]; 3] = [&["Ana", "Omar", "Mika"], &["Zoë"], &[]];
    for players in examples {
        let finishing = case(format!("The champion, when the list is {players:?}:"));
        let names: Vec<String> = players.iter().map(|name| name.to_string()).collect();
        let address = names.last().map(|name| name.as_ptr());
        let mut tournament = Tournament { names };

        let champion: Option<String> = tournament.finish();
        finishing
            .yours(champion.as_deref())
            .note("The champion is the last name. Take it before the list is emptied.")
            .expect(players.last().copied());
        case(format!("The list {players:?}, after finish:"))
            .yours(tournament.names)
            .note("The list must be empty for the next tournament.")
            .expect([""; 0]);
        case("The champion is right.").require(
            champion.map(|name| name.as_ptr()) == address,
            "But the name is a copy, and the original is then dropped with the others. An owned \
             answer need not be a copy: move the `String` out of the list.",
        );
    }
}
