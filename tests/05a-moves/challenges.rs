use kit::case;

#[test]
fn challenges() {
    let examples: [(&str, &[&str]); 3] = [
        ("Mika", &["Zoë", "Omar", "Ana"]),
        ("Zoë", &["Mika"]),
        ("Mika", &[]),
    ];
    for (champion, names) in examples {
        let pairing = case(format!("The champion {champion} meets {names:?}:"));
        let rivals = Vec::from_iter(names.iter().map(|&name| String::from(name)));
        let addresses = Vec::from_iter(rivals.iter().map(|rival| rival.as_ptr()));
        let games: Vec<(String, String)> = super::challenges(champion, rivals);
        let pairs = games.iter().map(|game| (game.0.as_str(), game.1.as_str()));
        pairing
            .yours(Vec::from_iter(pairs))
            .note("The champion is first in every pair, and the rivals keep their order.")
            .expect(Vec::from_iter(names.iter().map(|&name| (champion, name))));
        pairing.require(
            games.iter().map(|game| game.1.as_ptr()).eq(addresses),
            "That works, but the rivals' names were copied. The function owns that list, and \
             needs each name only once. Which kind of loop gives you the names themselves?",
        );
    }
}
