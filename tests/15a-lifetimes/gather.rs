use super::*;
use kit::case;

#[test]
fn gather() {
    let adding = case("The list [\"f5\"], after the lines `d6 pass c3` and `d3`, without `pass`:");
    let lines = ["d6 pass c3", "d3"].map(String::from);
    let mut moves: Vec<&str> = vec!["f5"];
    for line in &lines {
        // The list is borrowed anew for each call, and is used after `skip` has been dropped.
        let skip = String::from("pass");
        add_moves(&mut moves, line, &skip);
    }
    let last = moves.last().map(|square| square.as_ptr());
    adding
        .yours(moves)
        .mistake(["d3"], "Keep what the list holds already, and add to it.")
        .mistake_if(
            |moves| moves.contains(&"pass"),
            "Leave out each word that is equal to the third parameter.",
        )
        .expect(["f5", "d6", "c3", "d3"]);
    case("The moves are right.").require(
        last == Some(lines[1].as_ptr()),
        "But their text is a copy. Add slices of the line itself.",
    );

    let adding = case("An empty list, after the line `-- c4 -- e3`, without `--`:");
    let mut moves: Vec<&str> = Vec::new();
    add_moves(&mut moves, "-- c4 -- e3", "--");
    adding
        .yours(moves)
        .note("Leave out each word that is equal to the third parameter.")
        .expect(["c4", "e3"]);

    let adding = case("An empty list, after the line `passed pass bypass pa`, without `pass`:");
    let mut moves: Vec<&str> = Vec::new();
    add_moves(&mut moves, "passed pass bypass pa", "pass");
    adding
        .yours(moves)
        .note("Leave out only a word that is equal to the third parameter, in all its letters.")
        .expect(["passed", "bypass", "pa"]);
}
