//! The checks of lesson 10, one for each exercise. Read them as examples.

#[path = "../boards.rs"]
mod boards;

use board::{Board, Square};
use boards::{at, board, disc, square, whose_turn};
use game::{Game, Screen};
use input_loop::Console;
use kit::othello::{self, BLACK, Position, WHITE, name, side_name, squares};
use kit::{Dice, case};
use traits::{Choice, Computer, First, Greedy, Human, Player, Strategy, Table};
use turns::Disc;

/// A strategy that has a fixed rating for each square.
struct Ratings([i32; 64]);

impl Strategy for Ratings {
    fn rate(&self, _: &Board, square: Square, _: Disc) -> i32 {
        self.0[square.number()]
    }
}

/// A strategy that never finds a move.
struct Shy;

impl Strategy for Shy {
    fn pick(&mut self, _: &Board, _: Disc) -> Option<Square> {
        None
    }
}

/// A strategy that finds a move only the first time that it is asked.
struct Once(Option<Square>);

impl Strategy for Once {
    fn pick(&mut self, _: &Board, _: Disc) -> Option<Square> {
        self.0.take()
    }
}

fn computer(name: &str, strategy: impl Strategy + 'static) -> Box<Computer> {
    Box::new(Computer::new(name.to_string(), Box::new(strategy)))
}

/// The first of the moves with the highest rating.
fn best(moves: &[usize], rating: impl Fn(usize) -> i32) -> Option<Square> {
    moves
        .iter()
        .min_by_key(|&&on| -rating(on))
        .map(|&on| square(on))
}

#[test]
fn pick() {
    let ask = |position: Position, side, ratings: &[i32]| {
        let mut strategy = Ratings([99; 64]);
        let mut listed = Vec::new();
        for (on, &rating) in position.moves(side).into_iter().zip(ratings) {
            strategy.0[on] = rating;
            listed.push(format!("{} = {rating}", name(on)));
        }
        case(format!(
            "{}'s legal moves are rated [{}].",
            side_name(side),
            listed.join(", ")
        ))
        .showing(position)
        .yours(strategy.pick(&board(position), disc(side)))
    };
    let start = Position::start();
    ask(start, BLACK, &[1, 2, 5, 3])
        .note(
            "Get each rating from self.rate. When you keep a move as the best, keep its \
             rating too.",
        )
        .expect(Some(at("f5")));
    ask(start, BLACK, &[1, 4, 4, 2])
        .mistake(
            Some(at("f5")),
            "A tie goes to the first move. Only a higher rating may replace the best.",
        )
        .expect(Some(at("c4")));
    ask(start, BLACK, &[-7, -3, -2, -9])
        .note("Even when every move looks bad, one of them is the best.")
        .expect(Some(at("f5")));
    ask(
        start,
        BLACK,
        &[
            -2_000_000_000,
            -1_999_999_999,
            -2_000_000_000,
            -2_000_000_000,
        ],
    )
    .note("No rating is too low to be the best. Let the first move count, whatever its rating.")
    .expect(Some(at("c4")));
    ask(start, BLACK, &[0, 0, 0, 0]).expect(Some(at("d3")));
    ask(Position::with("a1", "h8"), BLACK, &[]).expect(None);

    let mut dice = Dice::seeded(10);
    for step in othello::random_game(&mut dice) {
        let moves = step.position.moves(step.side);
        let ratings: Vec<i32> = moves.iter().map(|_| dice.roll(0..=6) as i32 - 3).collect();
        let rating = |on| ratings[moves.binary_search(&on).unwrap()];
        ask(step.position, step.side, &ratings).expect(best(&moves, rating));
    }
}

#[test]
fn greedy() {
    for step in othello::random_game(&mut Dice::seeded(10)) {
        let (position, side) = (step.position, step.side);
        let flips = |on| position.flips(on, side).len() as i32;
        let moves = position.moves(side);
        for &on in &moves {
            case(format!(
                "Greedy rates {} (*) for {}:",
                name(on),
                side_name(side)
            ))
            .showing(position.marked(&[on], '*'))
            .yours(Greedy.rate(&board(position), square(on), disc(side)))
            .mistake(
                0,
                "That is the default rating. Greedy must override `rate`.",
            )
            .note("The rating must equal the discs that really flip. The placed disc is not one.")
            .expect(flips(on));
        }
        case(format!("Greedy picks for {}:", side_name(side)))
            .showing(position)
            .yours(Greedy.pick(&board(position), disc(side)))
            .note("A tie goes to the first move. The default `pick` does that already.")
            .expect(best(&moves, flips));
    }
}

#[test]
fn display() {
    for name in ["Greedy", "Deep Disc"] {
        case(format!("Printing a computer called {name}:"))
            .text(computer(name, First).to_string())
            .mistake_if(
                str::is_empty,
                "Nothing was written to `f`. Use write!, not println!.",
            )
            .expect(&format!("{name} (computer)"));
    }
}

#[test]
fn choose() {
    let ask = |position, first| {
        let choosing = case(format!(
            "{} A computer with the strategy First chooses:",
            whose_turn(position, first)
        ))
        .showing(position);
        let game = Game::from_position(board(position), disc(first));
        choosing.yours(computer("First", First).choose(&game, &mut Console::scripted(&[])))
    };
    let after = |transcript| Position::after(&squares(transcript)).0;
    ask(Position::start(), BLACK).expect(Choice::Place(at("d3")));
    ask(after("d3"), WHITE)
        .note("The game knows whose turn it is.")
        .expect(Choice::Place(at("c3")));
    ask(after("d3c3b3b2f5a3a1c1"), BLACK)
        .mistake(
            Choice::Quit,
            "The game is not over: the move is White's. game.turn().mover() knows that.",
        )
        .note("Ask this computer's own strategy, self.strategy, about the side that moves.")
        .expect(Choice::Place(at("e3")));
    ask(Position::with("a1", "h8"), BLACK)
        .note("The game is over.")
        .expect(Choice::Quit);

    case("A computer whose strategy picks nothing chooses:")
        .yours(computer("Shy", Shy).choose(&Game::new(), &mut Console::scripted(&[])))
        .note("A computer must ask its own strategy.")
        .expect(Choice::Quit);

    case("A computer whose strategy says d3, and after that nothing, chooses:")
        .yours(
            computer("Once", Once(Some(at("d3"))))
                .choose(&Game::new(), &mut Console::scripted(&[])),
        )
        .expect(Choice::Place(at("d3")));

    let over = Game::from_position(board(Position::with("a1", "h8")), Disc::Black);
    case("The game is over. A computer whose strategy would still say d3 chooses:")
        .yours(computer("Once", Once(Some(at("d3")))).choose(&over, &mut Console::scripted(&[])))
        .note("When nobody is to move, the choice is Quit. Do not ask the strategy.")
        .expect(Choice::Quit);
    let screen = Screen::default();
    let whole_game = case("The discs (black, white) when First plays a whole game against Greedy:");
    let (black, white) = (computer("First", First), computer("Greedy", Greedy));
    let mut game = Game::new();
    Table {
        black,
        white,
        screen,
    }
    .play(&mut game, &mut Console::scripted(&[]));
    whole_game
        .yours((
            game.board().count(Disc::Black),
            game.board().count(Disc::White),
        ))
        .note("Each computer must ask its own strategy.")
        .expect((23, 41));

    let dialogue = case("Mika plays d3 against Greedy, and quits:");
    let (black, white) = (
        Box::new(Human::new("Mika".into())),
        computer("Greedy", Greedy),
    );
    let mut console = Console::scripted(&["d3", "quit"]);
    Table {
        black,
        white,
        screen,
    }
    .play(&mut Game::new(), &mut console);
    dialogue.text(console.shown()).snapshot("against_greedy");
}
