//! The checks of lesson 26, one for each exercise. Read them as examples.
//!
//! A tree is written with parentheses: in `((3 5) (2 9))`, you choose a pair, and your opponent
//! chooses a number in it.

#[path = "../boards.rs"]
mod boards;

use std::cell::Cell;

use boards::{board, disc, square};
use heaps::{Ending, Move};
use kit::othello::{self, BLACK, WHITE, side_name, squares};
use kit::{Dice, case};
use search::{Counted, Heaps, INFINITY, Othello, Position, Step, Tree, WIN};

/// Many trees, of all shapes, with many ties.
fn trees() -> Vec<Tree> {
    let mut dice = Dice::seeded(26);
    let mut ends = || Vec::from_iter((0..dice.roll(1..=20)).map(|_| dice.roll(0..=12) as i32 - 6));
    (0..150).map(|_| Tree::of(&ends())).collect()
}

/// The value of a tree. It stops looking at `enough`, and counts the branches that it takes.
fn worth(tree: &Tree, depth: u32, (least, enough): (i32, i32), visits: &mut u64) -> i32 {
    let (Tree::Fork(left, right), 1..) = (tree, depth) else {
        return tree.value();
    };
    *visits += 1;
    let first = -worth(left, depth - 1, (-enough, -least), visits);
    if first >= enough {
        return first;
    }
    *visits += 1;
    first.max(-worth(
        right,
        depth - 1,
        (-enough, -least.max(first)),
        visits,
    ))
}

const ALL: (i32, i32) = (-INFINITY, INFINITY);

#[test]
fn minimax() {
    let ask = |tree: &Tree, depth| {
        case(format!("The value of {tree}, with depth {depth}:"))
            .yours(search::minimax(&tree, depth))
    };
    ask(&Tree::of(&[7]), 0).expect(7);
    ask(&Tree::of(&[7]), 3)
        .note("The game is over before the depth is used up.")
        .expect(7);
    ask(&Tree::of(&[3, -5]), 1)
        .mistake(
            3,
            "After your move, the value is your opponent's. What is good for them is bad \
             for you, so negate it.",
        )
        .expect(5);
    ask(&Tree::of(&[3, 5]), 1)
        .mistake(
            0,
            "Even when every move is bad, one of them must be played.",
        )
        .expect(-3);
    ask(&Tree::of(&[2 * WIN, 3 * WIN]), 1)
        .mistake(
            -WIN,
            "A game can be lost by more than WIN. Begin from -INFINITY.",
        )
        .expect(-2 * WIN);
    ask(&Tree::of(&[3, 5, 2, 9]), 2)
        .mistake(9, "Your opponent will not help you.")
        .expect(3);
    ask(&Tree::of(&[3, 5, 2, 9]), 1)
        .note("After one move, the depth is used up. The guess for an unfinished tree is 0.")
        .expect(0);
    for (depth, tree) in (2..6).cycle().zip(trees()) {
        ask(&tree, depth).expect(worth(&tree, depth, ALL, &mut 0));
    }
}

#[test]
fn nim() {
    let from = |heap, stones| Move { heap, stones };
    case("The moves from [2, 0, 1]:")
        .yours(Heaps(vec![2, 0, 1]).moves())
        .expect([from(0, 1), from(0, 2), from(2, 1)]);
    case("[3, 4, 5], after 2 stones are taken from the heap with index 1:")
        .yours(Heaps(vec![3, 4, 5]).after(from(1, 2)))
        .expect(Heaps(vec![3, 2, 5]));
    case("The value of [0, 1]:")
        .yours(Heaps(vec![0, 1]).value())
        .note("The game is not over.")
        .expect(0);
    case("The value of [0, 0]:")
        .yours(Heaps(vec![0, 0]).value())
        .mistake(
            -WIN,
            "The value is for the player to move. It was their opponent who took the last \
             stone, and lost.",
        )
        .expect(WIN);
    for heaps in [[1, 1, 1], [1, 2, 3], [2, 2, 0], [1, 2, 2], [0, 1, 3]] {
        let wins = nim_sum::winning_move(&heaps, Ending::LastLoses).is_some();
        case(format!(
            "The value that `minimax` finds for {heaps:?}. The nim-sum says what to expect:"
        ))
        .yours(search::minimax(&Heaps(heaps.to_vec()), 9))
        .expect(if wins { WIN } else { -WIN });
    }
}

#[test]
fn moves() {
    let ask = |position: othello::Position, side| {
        let game = Othello {
            board: board(position),
            mover: disc(side),
        };
        case(format!("The moves for {}:", side_name(side)))
            .showing(position)
            .yours(game.moves())
    };
    let places = |position: othello::Position, side| {
        Vec::from_iter(
            position
                .moves(side)
                .into_iter()
                .map(|on| Step::Place(square(on))),
        )
    };
    let start = othello::Position::start();
    ask(start, BLACK).expect(places(start, BLACK));
    let stuck = othello::Position::after(&squares("d3c3b3b2f5a3a1c1")).0;
    ask(stuck, BLACK)
        .mistake(
            [],
            "With no moves, the search would think that the game is over. Black must \
             pass.",
        )
        .mistake(
            places(stuck, WHITE),
            "Those are White's moves. If one side moved twice in a row, the search would \
             get the sign wrong. A pass is a move.",
        )
        .expect([Step::Pass]);
    ask(othello::Position::with("a1", "h8"), BLACK)
        .note("Neither side can play, so the game is over.")
        .expect([]);
    ask(othello::Position::with("a1", "b1"), WHITE)
        .note("Either side can be stuck. White must pass, because Black can play.")
        .expect([Step::Pass]);
    for step in othello::random_game(&mut Dice::seeded(26)) {
        ask(step.position, step.side).expect(places(step.position, step.side));
    }
}

#[test]
fn evaluate() {
    let ask = |position: othello::Position, side| {
        case(format!("The value for {}:", side_name(side)))
            .showing(position)
            .yours(search::evaluate(&board(position), disc(side)))
    };
    let one_way = othello::Position::with("a1", "b1");
    ask(othello::Position::start(), BLACK)
        .note("Each side has four moves, and no corner.")
        .expect(0);
    ask(one_way, BLACK)
        .note("Black leads by one move and one corner.")
        .expect(11);
    ask(one_way, WHITE)
        .mistake(11, "The value is for the mover, whichever colour that is.")
        .note("White has no move, but the game is not over, because Black has one.")
        .expect(-11);
    let over = othello::Position::with("a1 b1 c1", "h8");
    ask(over, BLACK)
        .note("The game is over, and Black leads by two discs.")
        .expect(2 * WIN);
    ask(over, WHITE).expect(-2 * WIN);
    let drawn = othello::Position::with("a1 b1", "d5 e5");
    let level = "The game is over, and each side has two discs. The lead in discs is 0, and \
                 `WIN` times 0 is 0.";
    for side in [BLACK, WHITE] {
        ask(drawn, side)
            .mistake_if(
                |&value| value <= -WIN,
                &format!("A draw is not a loss. {level}"),
            )
            .mistake_if(
                |&value| value >= WIN,
                &format!("A draw is not a win. {level}"),
            )
            .note(&format!("{level} At the end, the corners no longer count."))
            .expect(0);
    }
    for step in othello::random_game(&mut Dice::seeded(6)) {
        let worth = |side| {
            let corners = [0, 7, 56, 63]
                .into_iter()
                .filter(|&on| board(step.position).get(square(on)) == Some(disc(side)));
            (step.position.moves(side).len() + 10 * corners.count()) as i32
        };
        ask(step.position, WHITE).expect(worth(WHITE) - worth(BLACK));
    }
}

#[test]
fn alpha_beta() {
    let plain = [
        &[7][..],
        &[3, -5],
        &[3, 5],
        &[3, 5, 2, 9],
        &[2, 9, 3, 5],
        &[3, 5, 3, 9],
        &[2 * WIN, 3 * WIN],
    ]
    .map(Tree::of);
    let trees: Vec<_> = plain.into_iter().chain(trees()).collect();
    for (depth, tree) in [9, 9, 9, 9, 9, 9, 9, 2, 3].into_iter().cycle().zip(&trees) {
        let searching = case(format!(
            "The value of {tree}, with depth {depth}, between -INFINITY and INFINITY:"
        ));
        let (visits, mut needed) = (Cell::new(0), 0);
        searching
            .yours(search::alpha_beta(
                &Counted(tree, &visits),
                depth,
                -INFINITY,
                INFINITY,
            ))
            .note(
                "Pruning must never change the value. For the opponent, the window is turned \
                 around: from -beta to -alpha.",
            )
            .expect(worth(tree, depth, ALL, &mut needed));
        searching.require(
            visits.get() <= needed,
            format!(
                "The value is right, but you went to {} positions, and {needed} are enough. \
                 Raise alpha after each move, and stop as soon as it reaches beta. \
                 Call `after` only for a move that you are about to search.",
                visits.get()
            ),
        );
    }
    for (alpha, tree) in (-4..3).cycle().zip(&trees) {
        let beta = alpha + 3;
        case(format!(
            "The value of {tree}, between {alpha} and {beta}. Anything beyond one of them \
             is shown as that one:"
        ))
        .yours(search::alpha_beta(&tree, 9, alpha, beta).clamp(alpha, beta))
        .expect(worth(tree, 9, ALL, &mut 0).clamp(alpha, beta));
    }

    let choosing = case("The best moves in both games:");
    let mut lines = format!(
        "Nim 2 3 4: {:?}\n",
        search::best_move(&Heaps(vec![2, 3, 4]), 9)
    );
    for moves in ["f5d6c3", "d3c3b3d2e1d6d7e3", "d3c3b3b2f5a3a1c1"] {
        let mover = disc(if moves.len() % 4 == 0 { BLACK } else { WHITE });
        let board = board(othello::Position::after(&squares(moves)).0);
        lines += &format!(
            "Othello {moves}: {:?}\n",
            search::best_move(&Othello { board, mover }, 2)
        );
    }
    choosing.text(lines).snapshot("best_moves");
}
