use super::*;
use kit::case;

#[test]
fn ask_less() {
    let mut game = Game {
        names: ["Mika", "Zoë"].map(String::from),
        moves: Vec::new(),
    };
    for (turn, square, name) in [(2, 19, "Zoë"), (3, 18, "Mika"), (4, 17, "Zoë")] {
        case(format!("Mika plays Zoë. After move {}:", turn - 1))
            .text(game.play(square))
            .expect(&format!("Turn {turn}: {name} to move"));

        let watching = case("Somebody who may only read the game asks for the mover and the turn:");
        let watched: &Game = &game;
        let mover: &str = watched.mover();
        watching.yours((mover, watched.turn())).expect((name, turn));
    }
}
