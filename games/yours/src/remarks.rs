//! What the game says about a position, worked out by lessons 1, 2 and 5.

use std::array;
use std::collections::BTreeSet;

use board::{Board, Square};
use game::Game;
use loops::{EMPTY, count_in_column, count_marks, leading_marks};
use ownership::{record, transcript};
use turns::Disc;
use types::share;

/// Each corner's number, with the step along each of its two edges.
const EDGES: [(isize, isize); 8] = [
    (0, 1),
    (0, 8),
    (7, -1),
    (7, 8),
    (56, 1),
    (56, -8),
    (63, -1),
    (63, -8),
];

pub fn standing(board: &Board, side: Disc) -> String {
    let (cells, mark) = (cells(board), side.symbol());
    let covered = share(count_marks(cells, mark));
    let line = format!("Your discs cover {covered:.1}% of the board.");
    match safe_discs(cells, mark) {
        0 => line,
        safe => format!("{line} Your corners keep {safe} of them safe for ever."),
    }
}

pub fn at_the_end(game: &Game, side: Disc) -> String {
    let cells = cells(game.board());
    let column = |x| count_in_column(cells, x, side.symbol()).to_string();
    let columns = Vec::from_iter((1..=8).map(column)).join(", ");
    let mut history = Vec::new();
    for square in game.moves() {
        record(&mut history, (square.x(), square.y()));
    }
    let moves = transcript(&history);
    format!("Your discs in columns a to h: {columns}\nMoves: {moves}")
}

/// A corner can never be flipped, and so neither can a run of discs along an edge from it.
fn safe_discs(cells: [char; 64], mark: char) -> usize {
    let mut safe = BTreeSet::new();
    for (corner, step) in EDGES {
        let edge: [usize; 8] = array::from_fn(|index| (corner + step * index as isize) as usize);
        let run = leading_marks(edge.map(|number| cells[number]), mark);
        safe.extend(edge.into_iter().take(run));
    }
    safe.len()
}

/// The board as lesson 2 knows it.
fn cells(board: &Board) -> [char; 64] {
    array::from_fn(|number| {
        let disc = Square::from_number(number).and_then(|square| board.get(square));
        disc.map_or(EMPTY, Disc::symbol)
    })
}
