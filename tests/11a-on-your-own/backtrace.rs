use super::*;
use kit::case;

#[test]
fn backtrace() {
    for (y, row) in ('1'..='8').enumerate() {
        for (x, column) in ('a'..='h').enumerate() {
            let mut board = [[false; 8]; 8];
            board[y][x] = true;
            let from_edge = x.min(y).min(7 - x).min(7 - y);
            case(format!(
                "The rings of a board with one disc, on {column}{row}:"
            ))
            .yours(rings(&board))
            .note(
                "The panic has gone, but the call still counts the wrong squares. Which side \
                     of its ring do the other three calls leave out? The column comes first.",
            )
            .expect([0, 1, 2].map(|ring| usize::from(ring == from_edge)));
        }
    }
    case("The rings of a full board:")
        .yours(rings(&[[true; 8]; 8]))
        .expect([28, 20, 12]);
}
