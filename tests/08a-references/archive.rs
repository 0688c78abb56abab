use super::*;
use kit::case;

#[test]
fn archive() {
    let mut archive = Vec::new();
    for (count, name) in (1..).zip(["Mika", "Zoë", "Omar"]) {
        let storing = case(format!("Storing game {count}, which {name} has won:"));
        let (winner, moves) = (String::from(name), vec![19; count]);
        let address = winner.as_ptr();
        let answer: &str = store(&mut archive, Game { winner, moves });
        let is_original = answer.as_ptr() == address;
        storing
            .yours(answer)
            .note("Return the winner of the game that was just added. It is the last one.")
            .expect(name);
        storing.require(
            archive.len() == count && archive[count - 1].moves.len() == count,
            "The game, with its moves, must be at the end of the archive.",
        );
        storing.require(
            is_original && archive[count - 1].winner.as_ptr() == address,
            "That works, but the name was copied. Move the game itself into the archive, and \
             borrow the name from there.",
        );
    }
}
