mod source;

use kit::case;

#[test]
fn knock_out() {
    let everybody = ["Mika", "Zoë", "Omar", "Ana"];
    let examples: [(&[&str], &[&str]); 4] = [
        (&["Zoë", "Omar"], &["Mika", "Ana"]),
        (&["Ana", "Li", "Mika"], &["Zoë", "Omar"]),
        (&[], &everybody),
        (&everybody, &[]),
    ];
    for (beaten, expected) in examples {
        let round = case(format!(
            "The players are {everybody:?}, and the losers are {beaten:?}:"
        ));
        let players = Vec::from(everybody.map(String::from));
        let losers = Vec::from_iter(beaten.iter().map(|&name| String::from(name)));
        let addresses = Vec::from_iter(players.iter().map(|name| name.as_ptr()));
        let next_round: Vec<String> = super::knock_out(players, &losers);
        round
            .yours(next_round.clone())
            .mistake(
                beaten,
                "Those are the losers. Keep the players who are not in that list.",
            )
            .mistake_if(
                |left| {
                    beaten == ["Zoë", "Omar"]
                        && *left == ["Mika", "Omar", "Ana"]
                        && source::has_any("knock_out", &[".remove("])
                },
                "When Zoë is removed, Omar moves into her place, and the loop steps over him. It \
                 is easier to move the players who stay into a new list.",
            )
            .expect(expected);
        round.require(
            (next_round.iter()).all(|name| addresses.contains(&name.as_ptr())),
            "That works, but the names were copied. The function owns the list of players, so its \
             loop can take that list, and move each name.",
        );
    }

    let copies = [
        ".clone()",
        ".to_vec()",
        ".to_owned()",
        ".to_string()",
        "String::from(",
    ];
    case("Is any name copied?").require(
        !source::has_any("knock_out", &copies),
        "That works, but it copies something only in order to read it. `contains` borrows both \
         the list and the name that it looks for, so neither needs a copy.",
    );
}
