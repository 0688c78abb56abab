use super::*;
use kit::case;

#[test]
fn which_list() {
    let examples = [
        ("Omar", [4, 1, 8]),
        ("Ana", [5, 1, 7]),
        ("Mika", [4, 2, 7]),
        ("Zoë", [4, 1, 7]),
    ];
    for (winner, expected) in examples {
        let adding = case(format!(
            "Ana, Mika and Omar have the wins [4, 1, 7]. We ask for the wins of {winner}, and add \
             1 if we get them. The list is then:"
        ));
        let mut wins = Vec::from([4, 1, 7]);
        // The answer is used after the name and the list of names have been dropped.
        let found: Option<&mut usize> = {
            let name = String::from(winner);
            let names = Vec::from(["Ana", "Mika", "Omar"].map(String::from));
            wins_of(&name, &names, &mut wins)
        };
        if let Some(count) = found {
            *count += 1;
        }
        adding
            .yours(wins)
            .note(
                "The answer refers to the item of `wins` that has the same index as the name. \
                 For a name that is not in the list, it is `None`.",
            )
            .expect(expected);
    }
}
