//! Boards.

use bitboards::{Bits, Squares, shift};
use board::{Board, Square};
use flipping::{Direction, flip_line, step};
use game::{Game, Turn};
use traits::{Greedy, Strategy};
use turns::{Disc, mover_on_turn};

use crate::Picture;
use crate::canvas::*;

pub const ALL: &[Picture] = &[
    ("square-numbers.svg", square_numbers),
    ("turns.svg", turns),
    ("flat-board.svg", flat_board),
    ("flipping.html", flipping),
    ("pass.svg", pass),
    ("ratings.svg", ratings),
    ("shift.svg", shifting),
    ("othello.svg", a_game),
    ("othello-played.svg", a_game_played),
];

const FELT: &str = "#23804f";
const SQUARE: i32 = 26;

fn middle(corner: Point, square: Square) -> Point {
    let offset = |place: usize| SQUARE * place as i32 - SQUARE / 2;
    (corner.0 + offset(square.x()), corner.1 + offset(square.y()))
}

fn disc(canvas: &mut Canvas, at: Point, side: Disc) {
    let face = if side == Disc::Black { "#111" } else { "#fff" };
    canvas.ringed(at, 11, face, "#333");
}

fn grid(canvas: &mut Canvas, (left, top): Point, fill: &str) {
    canvas.rect((left, top), (8 * SQUARE, 8 * SQUARE), fill, INK);
    let lines = (1..8).map(|n| {
        format!(
            "M{} {top}v{side}M{left} {}h{side}",
            left + n * SQUARE,
            top + n * SQUARE,
            side = 8 * SQUARE
        )
    });
    canvas.path("#0006", 1, &lines.collect::<String>());
    for (n, letter) in (0..).zip('a'..='h') {
        canvas.tinted((left + n * SQUARE + SQUARE / 2, top - 12), GREY, letter);
        canvas.tinted((left - 10, top + n * SQUARE + SQUARE / 2), GREY, n + 1);
    }
}

fn draw(canvas: &mut Canvas, corner: Point, board: &Board) {
    grid(canvas, corner, FELT);
    for square in Square::all() {
        board
            .get(square)
            .inspect(|&side| disc(canvas, middle(corner, square), side));
    }
}

fn after(moves: &str) -> Game {
    let mut game = Game::new();
    for name in moves.split(' ') {
        game.play(name.parse().unwrap()).unwrap();
    }
    game
}

fn square_numbers() -> String {
    let (mut canvas, corner) = (Canvas::new(250), (30, 30));
    let (x, y, third_row) = (4, 3, 30 + 2 * SQUARE);
    canvas.rect(corner, (8 * SQUARE, 2 * SQUARE), BLUE, "none");
    canvas.rect((30, third_row), (3 * SQUARE, SQUARE), GOLD, "none");
    canvas.rect((30 + 3 * SQUARE, third_row), (SQUARE, SQUARE), RED, "none");
    grid(&mut canvas, corner, "none");
    let number = types::square_number(x, y);
    for square in Square::all() {
        let label = types::square_number(square.x(), square.y());
        let colour = if label == number { PAPER } else { INK };
        canvas.tinted(middle(corner, square), colour, label);
    }
    for (top, fill, words) in [
        (46, BLUE, "2 whole rows come\nbefore it,".to_owned()),
        (106, GOLD, "and 3 squares of its\nown row.".to_owned()),
        (
            166,
            RED,
            format!("So column {x} of row {y}\nis number {number}."),
        ),
    ] {
        canvas.rect((258, top - 9), (18, 18), fill, GREY);
        canvas.note((286, top), words);
    }
    canvas.svg()
}

fn turns() -> String {
    let mut canvas = Canvas::new(135);
    for (y, label) in [(28, "turn"), (66, "turn % 2"), (106, "mover")] {
        canvas.code((14, y), label);
    }
    for turn in 1..=8 {
        let x = 80 + 46 * turn as i32;
        canvas.text((x, 28), turn);
        canvas.text((x, 66), turn % 2);
        disc(&mut canvas, (x, 106), mover_on_turn(turn));
    }
    canvas.svg()
}

fn flat_board() -> String {
    let (mut canvas, board) = (Canvas::new(352), Board::start());
    draw(&mut canvas, (136, 30), &board);
    let rows = format!(
        "M136 {}h{}v{}H136z",
        30 + 3 * SQUARE,
        8 * SQUARE,
        2 * SQUARE
    );
    canvas.path(GOLD, 3, &rows);
    canvas.arrow(INK, &[(352, 134), (440, 134), (440, 280)]);
    canvas.text((128, 270), "row 4");
    canvas.text((352, 270), "row 5");
    for (place, square) in (0..).zip(Square::all().skip(24).take(16)) {
        let x = 16 + 28 * place;
        canvas.cell((x, 286), 28, if place < 8 { MINT } else { BLUE }, "");
        canvas.tinted((x + 14, 332), GREY, square.number());
        board
            .get(square)
            .inspect(|&side| disc(&mut canvas, (x + 14, 301), side));
    }
    canvas.svg()
}

/// Each call's answer, and the board that it leaves, are those of `flip_line` from that square.
fn flipping() -> String {
    let (mut start, east) = (Board::empty(), Direction { dx: 1, dy: 0 });
    let line =
        Vec::from_iter(std::iter::successors(Square::new(2, 4), |&from| step(from, east)).take(5));
    for (&square, side) in line.iter().zip([
        Disc::Black,
        Disc::White,
        Disc::White,
        Disc::White,
        Disc::Black,
    ]) {
        start.set(square, side);
    }
    let frame = |board: &Board, calls: usize, answer: Option<Option<usize>>| {
        let mut canvas = Canvas::new(250);
        draw(&mut canvas, (26, 30), board);
        let (x, y) = middle((26, 30), line[calls]);
        canvas.path(GOLD, 3, &format!("M{} {}h26v26h-26z", x - 13, y - 13));
        canvas.tinted((358, 226), GREY, "the call stack, newest on top");
        for (level, from) in (0..).zip(&line[..calls]) {
            let is_top = level + 1 == calls as i32;
            let said = answer
                .filter(|_| is_top)
                .map_or(String::new(), |answer| format!(" → {answer:?}"));
            canvas.cell(
                (246, 175 - 36 * level),
                224,
                if is_top { GOLD } else { PALE },
                format!("flip_line from {from}{said}"),
            );
        }
        canvas
    };
    let mut frames = Vec::new();
    for calls in 1..line.len() {
        let (from, next) = (line[calls - 1], line[calls]);
        let caption = match start.get(next) {
            Some(Disc::White) => format!(
                "The call from {from} looks at {next}. It is white, so this call waits, and asks about the rest of the line."
            ),
            _ => format!(
                "The call from {from} looks at {next}. It is black, so the line is closed. This is the base case."
            ),
        };
        frames.push((frame(&start, calls, None), caption));
    }
    for calls in (1..line.len()).rev() {
        let mut board = start.clone();
        let answer = flip_line(&mut board, line[calls - 1], east, Disc::Black);
        let did = if answer == Some(0) {
            "nothing".to_owned()
        } else {
            line[calls].to_string()
        };
        frames.push((
            frame(&board, calls, Some(answer)),
            format!(
                "The call from {} flips {did}, and returns {answer:?}.",
                line[calls - 1]
            ),
        ));
    }
    stepper("Flipping a line, one call at a time", frames)
}

fn pass() -> String {
    let (mut canvas, game) = (Canvas::new(250), after("d3 c3 b3 b2 f5 a3 a1 c1"));
    draw(&mut canvas, (30, 30), game.board());
    let Turn::Pass { stuck } = game.turn() else {
        panic!("somebody should be stuck")
    };
    for square in borrowing::legal_moves(game.board(), stuck.opponent()) {
        canvas.circle(middle((30, 30), square), 5, GOLD);
    }
    canvas.note((252, 70), format!("{} has no legal move.", stuck.name()));
    canvas.note(
        (252, 92),
        format!("{} can play on the dots.", stuck.opponent().name()),
    );
    canvas.code((252, 140), format!("{:?}", game.turn()));
    canvas.svg()
}

fn ratings() -> String {
    let (mut canvas, game) = (Canvas::new(250), after("f5 d6 c3 d3 c4 f4 f6 g5 e3 f3"));
    let (board, mover) = (game.board(), Disc::Black);
    draw(&mut canvas, (30, 30), board);
    let picked = Greedy.pick(board, mover).unwrap();
    canvas.circle(middle((30, 30), picked), 12, RED);
    for square in borrowing::legal_moves(board, mover) {
        canvas.tinted(
            middle((30, 30), square),
            PAPER,
            Greedy.rate(board, square, mover),
        );
    }
    canvas.note(
        (252, 60),
        "Each of Black's legal moves,\nwith the rating that Greedy\ngives it.",
    );
    canvas.note(
        (252, 150),
        format!("It picks {picked}: the first of the\nhighest."),
    );
    canvas.svg()
}

fn shifting() -> String {
    let mut canvas = Canvas::new(305);
    let set = Bits::START.mine | 1 << 31 | 1 << 8;
    let spilled = (set << 1) & !shift(set, (1, 0));
    for (left, by, label) in [(24, 0, "set"), (262, 1, "set << 1")] {
        grid(&mut canvas, (left, 30), PALE);
        canvas.text((left + 4 * SQUARE, 256), label);
        for number in Squares(set) {
            let colour = if spilled >> (number + 1) & 1 == 1 {
                RED
            } else {
                INK
            };
            let at = middle(
                (left, 30),
                Square::from_number((number + by) as usize).unwrap(),
            );
            canvas.circle(at, 12, colour);
            canvas.tinted(at, PAPER, number + by);
        }
    }
    canvas.tinted(
        (240, 284),
        RED,
        "31 leaves on the right, and comes back on the left as 32.",
    );
    canvas.svg()
}

/// For the README: a game between two greedy players, as far as Black's thirteenth move.
fn a_game() -> String {
    let (mut canvas, mut game, corner) = (Canvas::sized((252, 330)), Game::new(), (28, 78));
    for mover in [Disc::Black, Disc::White].repeat(12) {
        game.play(Greedy.pick(game.board(), mover).unwrap())
            .unwrap();
    }
    draw(&mut canvas, corner, game.board());
    for square in borrowing::legal_moves(game.board(), Disc::Black) {
        canvas.circle(middle(corner, square), 4, GOLD);
    }
    for (x, side) in [(40, Disc::Black), (150, Disc::White)] {
        disc(&mut canvas, (x, 30), side);
        canvas.note(
            (x + 18, 30),
            format!("{} {}", side.name(), game.board().count(side)),
        );
    }
    canvas.text((132, 308), "Black to move.");
    // The book's style gives a picture its edge, but the README has none.
    canvas.path(
        "#bdb5a3",
        1,
        "M9 1h234q8 0 8 8v312q0 8-8 8H9q-8 0-8-8V9q0-8 8-8",
    );
    canvas.svg()
}

/// Greedy against itself, one move after another.
fn a_game_played() -> String {
    const SECONDS_A_MOVE: f64 = 0.8;
    let (mut canvas, mut game, corner) = (Canvas::sized((320, 280)), Game::new(), (62, 30));
    draw(&mut canvas, corner, game.board());
    let mut seconds = 0.0;
    while let Some(mover) = game.turn().mover() {
        let (before, square) = (game.clone(), Greedy.pick(game.board(), mover).unwrap());
        game.play(square).unwrap();
        seconds += SECONDS_A_MOVE;
        canvas.later(seconds, |it| disc(it, middle(corner, square), mover));
        let is_flipped = |other: &Square| {
            *other != square && before.board().get(*other) != game.board().get(*other)
        };
        canvas.later(seconds + SECONDS_A_MOVE / 2.0, |it| {
            (Square::all().filter(is_flipped))
                .for_each(|other| disc(it, middle(corner, other), mover));
        });
    }
    let [black, white] = [Disc::Black, Disc::White].map(|side| game.board().count(side));
    canvas.later(seconds + SECONDS_A_MOVE, |it| {
        it.text(
            (166, 258),
            format!("Black has {black}, and White has {white}."),
        );
    });
    canvas.svg()
}
