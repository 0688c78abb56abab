use super::*;
use kit::case;

const _: fn(&HashMap<usize, usize>, usize) -> usize = wins_of;

#[test]
fn look_up() {
    let table = HashMap::from([(1, 4), (2, 7)]);
    for (player, wins) in [(1, 4), (2, 7), (3, 0)] {
        case(format!(
            "Player 1 has 4 wins and player 2 has 7. The wins of player {player}:"
        ))
        .yours(wins_of(&table, player))
        .expect(wins);
    }
}
