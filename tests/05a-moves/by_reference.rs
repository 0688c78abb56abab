mod source;

use kit::case;

#[test]
fn by_reference() {
    let everybody = ["Mika", "Zoë", "Omar"].map(String::from);
    for (count, best, expected) in [
        (3, 0, vec![("Mika", "Zoë"), ("Mika", "Omar")]),
        (3, 1, vec![("Zoë", "Mika"), ("Zoë", "Omar")]),
        (2, 1, vec![("Zoë", "Mika")]),
        (1, 0, vec![]),
    ] {
        let names = &everybody[..count];
        let pairing = case(format!("The champion has the index {best} in {names:?}:"));
        let games: Vec<(&String, &String)> = super::by_reference(names, best);
        let pairs = games.iter().map(|game| (game.0.as_str(), game.1.as_str()));
        pairing
            .yours(Vec::from_iter(pairs))
            .mistake_if(
                |games| games.iter().any(|game| game.0 == game.1),
                "Nobody plays against themselves. Leave out the champion's own name.",
            )
            .note("The champion is first in every pair, and meets each of the others in order.")
            .expect(expected);
    }

    let copies = [
        ".clone()",
        ".to_vec()",
        ".to_owned()",
        ".to_string()",
        "String::from(",
    ];
    case("Is any text copied?").require(
        !source::has_any("by_reference", &copies),
        "The games are right, but the function makes a copy, and it needs none. Two references \
         to text can be compared as they are, and a shared reference is `Copy`.",
    );
}
