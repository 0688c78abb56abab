use super::*;
use kit::case;

#[test]
fn in_common() {
    let examples: [(&str, &str, &[&str]); 4] = [
        ("f5 d6 c3", "c3 e6 f5", &["f5", "c3"]),
        ("d3 c5", "f5 f6 e6", &[]),
        ("c4 e3 f6 e6", "e6 f6", &["f6", "e6"]),
        ("f5 pass d6", "pass c3 pass", &["pass"]),
    ];
    for (our_game, their_game, expected) in examples {
        let comparing = case(format!(
            "Our moves are {our_game}, and theirs are {their_game}."
        ));
        let our_text = String::from(our_game);
        // The answer is used after everything but `our_text` has been dropped.
        let common: Vec<&str> = {
            let their_text = String::from(their_game);
            let ours: Vec<&str> = our_text.split(' ').collect();
            let theirs: Vec<&str> = their_text.split(' ').collect();
            also_played(&ours, &theirs)
        };
        let place = our_text.as_bytes().as_ptr_range();
        let are_ours = common.iter().all(|square| place.contains(&square.as_ptr()));
        comparing
            .yours(common)
            .mistake(
                ["pass", "pass"],
                "Each of our moves is kept once, however often it is in their list.",
            )
            .note("Keep each of our moves that is anywhere in their list, in our order.")
            .expect(expected);
        case("The moves are right.").require(
            are_ours,
            "But their text is a copy. Return the very slices that are in our list.",
        );
    }
}
