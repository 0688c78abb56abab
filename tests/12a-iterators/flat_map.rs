use super::*;
use kit::{call, case};

#[test]
fn flat_map() {
    let has = |lines: &Vec<String>, game: &str| lines.iter().any(|line| line == game);
    call!(games(&["Mika", "Ana"]))
        .mistake_if(
            |lines| has(lines, "Mika plays Mika"),
            "Nobody plays alone. A player's opponents begin one place after that player.",
        )
        .mistake_if(
            |lines| has(lines, "Ana plays Mika"),
            "Two players meet once, and the one who is earlier in the list is named first.",
        )
        .expect(["Mika plays Ana"]);
    call!(games(&["Mika"])).expect([""; 0]);
    call!(games(&[])).expect([""; 0]);
    case("The games of Omar, Ana, Zoë and Mika:")
        .text(games(&["Omar", "Ana", "Zoë", "Mika"]).join("\n"))
        .snapshot("four_players");

    case("The answers are right.").require(
        kit::source::first_of("flat_map", &["for", "while", "loop"]).is_none(),
        "But there is still a loop. Two loops are a good way to write this, and this drill \
         practises the other way: let `flat_map` turn each player into that player's games.",
    );
}
