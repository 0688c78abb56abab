use super::*;
use kit::case;

#[test]
fn turn_flag() {
    for (player, heaps) in [
        (1, [0, 0, 0]),
        (2, [3, 4, 5]),
        (2, [1, 0, 0]),
        (2, [0, 0, 0]),
    ] {
        let about = |what| {
            case(format!(
                "Player {player} is to move, with heaps {heaps:?}. {what}"
            ))
        };
        let state = State::new(player, heaps.to_vec());
        let stones: usize = heaps.iter().sum();
        about("Is the game over?")
            .yours(state.is_over())
            .mistake(false, "The player's number is counted as a heap.")
            .expect(stones == 0);
        about("How many stones are left?")
            .yours(state.stones_left())
            .mistake(stones + player, "The player's number is counted as stones.")
            .expect(stones);
        about("Who is to move?")
            .yours(state.player())
            .expect(player);
    }
    case("The answers are right.").require(
        size_of::<State>() > size_of::<Vec<usize>>(),
        "But the player is still in the list, where the next method will forget to \
         skip it. Give it a field of its own.",
    );
}
