use super::*;
use kit::case;

const TABLE: [(&str, usize); 4] = [("Omar", 4), ("Ana", 1), ("Mika", 3), ("Zoë", 7)];

#[test]
fn into_iter() {
    let examples: [(usize, &[&str]); 4] = [
        (2, &["Omar", "Mika", "Zoë"]),
        (4, &["Omar", "Zoë"]),
        (8, &[]),
        (0, &["Omar", "Ana", "Mika", "Zoë"]),
    ];
    for (least, expected) in examples {
        let choosing = case(format!("Who has at least {least} wins in {TABLE:?}?"));
        let player = |(name, wins): (&str, usize)| Player {
            name: name.to_string(),
            wins,
        };
        let players = Vec::from(TABLE.map(player));
        let address = |name: &String| (name.clone(), name.as_ptr());
        let addresses: Vec<_> = players.iter().map(|one| address(&one.name)).collect();

        let names: Vec<String> = finalists(players, least);
        let are_moved = names.iter().all(|name| addresses.contains(&address(name)));
        choosing
            .yours(names)
            .note("The names keep their order, and exactly `least` wins are enough.")
            .expect(expected);
        case("The names are right.").require(
            are_moved,
            "But each is a copy, and the original is then thrown away. This function owns the \
             players. `into_iter` hands out the players themselves, so their names can be moved.",
        );
    }
}
