use super::*;
use kit::case;

#[test]
fn enum_with_data() {
    // This `match` compiles only if `Command` has these variants and no others.
    let numbers = |command| -> Vec<usize> {
        match command {
            Command::Place(x, y) => vec![x, y],
            Command::Undo { moves } => vec![moves],
            Command::Quit => vec![],
        }
    };
    let commands = [
        Command::Place(4, 3),
        Command::Undo { moves: 2 },
        Command::Quit,
    ];
    case("Taking the numbers out of three commands:")
        .yours(commands.map(numbers).concat())
        .expect([4, 3, 2]);
}
