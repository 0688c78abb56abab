//! The checks of lesson 9, one for each exercise. Read them as examples.

#[path = "../boards.rs"]
mod boards;

use boards::{at, board, disc, position, square, whose_turn};
use game::{Game, MoveError, Outcome, Screen, Turn};
use kit::othello::{self, BLACK, Position, WHITE, name, side_name, squares};
use kit::{Dice, case};
use turns::Disc;

/// After these moves, Black must pass.
const EARLIEST_PASS: &str = "d3c3b3b2f5a3a1c1";
/// After these moves, White has no discs.
const SHORTEST_GAME: &str = "d3c3b3d2e1d6d7e3f4";

fn right_outcome(position: Position) -> Outcome {
    let sides = [(BLACK, WHITE), (WHITE, BLACK)].into_iter();
    let mut leaders = sides.filter(|&(side, other)| position.count(side) > position.count(other));
    leaders
        .next()
        .map_or(Outcome::Draw, |(side, _)| Outcome::Win(disc(side)))
}

fn right_turn(position: Position, just_moved: char) -> Turn {
    match position.mover_after(just_moved) {
        None => Turn::Over(right_outcome(position)),
        Some(side) if side == just_moved => Turn::Pass {
            stuck: disc(othello::other(side)),
        },
        Some(side) => Turn::Play(disc(side)),
    }
}

fn after(transcript: &str) -> Position {
    Position::after(&squares(transcript)).0
}

#[test]
fn outcome() {
    let ask = |position: Position| {
        let (black, white) = (position.count(BLACK), position.count(WHITE));
        case(format!("A game ends with {black} black and {white} white:"))
            .showing(position)
            .yours(game::outcome(&board(position)))
    };
    ask(Position::with("a1 b1", "h8")).expect(Outcome::Win(Disc::Black));
    ask(Position::with("a1", "g8 h8")).expect(Outcome::Win(Disc::White));
    ask(Position::with("a1 b1", "g8 h8"))
        .note("The counts are equal, so nobody has lost.")
        .expect(Outcome::Draw);

    let mut dice = Dice::seeded(9);
    for position in (0..50).map(|_| Position::scattered(&mut dice)) {
        ask(position).expect(right_outcome(position));
    }
}

#[test]
fn next_turn() {
    let ask = |position, just_moved| {
        case(format!(
            "{} has just moved. What happens next?",
            side_name(just_moved)
        ))
        .showing(position)
        .yours(game::next_turn(&board(position), disc(just_moved)))
    };
    ask(after("d3"), BLACK).expect(Turn::Play(Disc::White));
    ask(after(EARLIEST_PASS), WHITE)
        .mistake_if(
            |turn| matches!(turn, Turn::Over(_)),
            "Black is stuck, but White can still move. The game ends only when both are stuck.",
        )
        .note("Black has no legal move, so Black is the side that is stuck.")
        .expect(Turn::Pass { stuck: Disc::Black });
    ask(after(SHORTEST_GAME), BLACK)
        .note("Neither side can move. The game is over, although the board is not full.")
        .expect(Turn::Over(Outcome::Win(Disc::Black)));
    ask(Position::with("b1", "a1"), BLACK)
        .note("White can move, so White plays. Whether Black could does not matter yet.")
        .expect(Turn::Play(Disc::White));
    ask(Position::with("a1", "h8"), WHITE).expect(Turn::Over(Outcome::Draw));

    ask(Position::with("a1", "b1"), BLACK)
        .note("Either side can be stuck. Here it is White.")
        .expect(Turn::Pass { stuck: Disc::White });
    ask(Position::with("a1", "g8 h8"), BLACK)
        .note("The side with more discs wins, whoever moved last.")
        .expect(Turn::Over(Outcome::Win(Disc::White)));
    let mut dice = Dice::seeded(9);
    for step in (0..2).flat_map(|_| othello::random_game(&mut dice)) {
        let position = step.position.played(step.square, step.side).unwrap();
        ask(position, step.side).expect(right_turn(position, step.side));
    }
}

#[test]
fn check() {
    let ask = |position, first, on: &str| {
        case(format!("{} Checking {on}:", whose_turn(position, first)))
            .showing(position)
            .yours(Game::from_position(board(position), disc(first)).check(at(on)))
    };
    let start = Position::start();
    ask(start, BLACK, "d3").expect(Ok(Disc::Black));
    ask(start, WHITE, "e3").expect(Ok(Disc::White));
    ask(start, BLACK, "e3").expect(Err(MoveError::NoFlips(at("e3"))));
    ask(start, BLACK, "d4")
        .mistake(
            Err(MoveError::NoFlips(at("d4"))),
            "flip_count is 0 for an occupied square too. Test for Occupied first.",
        )
        .expect(Err(MoveError::Occupied(at("d4"))));
    ask(start, BLACK, "d5")
        .note("A disc of either colour makes a square occupied.")
        .expect(Err(MoveError::Occupied(at("d5"))));
    ask(after(EARLIEST_PASS), BLACK, "e3")
        .note("White is the mover. self.turn.mover() knows that.")
        .expect(Ok(Disc::White));
    for on in ["a1", "d4"] {
        ask(after(SHORTEST_GAME), WHITE, on)
            .note("Nobody can move, and GameOver comes before the other reasons.")
            .expect(Err(MoveError::GameOver));
    }
    ask(Position::with("a1", "h8"), BLACK, "d3")
        .note("A draw ends the game too. Nobody has won, but nobody can move.")
        .expect(Err(MoveError::GameOver));
}

#[test]
fn play() {
    let refused = |part| case(format!("Black opens with a1, which is illegal. {part}"));
    let answer = refused("The answer:");
    let mut game = Game::new();
    answer
        .yours(game.play(at("a1")))
        .expect(Err(MoveError::NoFlips(at("a1"))));
    refused("The turn afterwards:")
        .yours(game.turn())
        .note("An illegal move must not cost the turn.")
        .expect(Turn::Play(Disc::Black));
    refused("The history afterwards:")
        .yours(game.moves())
        .note("An illegal move must not be recorded. Check before you change anything.")
        .expect([]);
    refused("The board afterwards:")
        .yours(position(game.board()))
        .expect(Position::start());

    // The history is private, but it shows when the game is printed.
    let recording = case("Black opens with d3, and a Record is made.");
    let _ = game.play(at("d3"));
    let printed = format!("{game:?}");
    let has_moved = game.turn() != Game::new().turn() && game.board() != Game::new().board();
    let is_twice = |now: String| printed.matches(&now).count() > 1;
    recording.require(
        !has_moved
            || !(is_twice(format!("{:?}", game.board())) || is_twice(format!("{:?}", game.turn()))),
        "The Record holds the board or the turn from after the move, so it could not \
         undo it. Push the Record before you change anything.",
    );

    let random = othello::random_game(&mut Dice::seeded(9));
    let random = random.iter().map(|step| step.square).collect();
    for moves in [
        squares(&format!("{EARLIEST_PASS}e3")),
        random,
        squares(SHORTEST_GAME),
    ] {
        game = Game::new();
        let (mut before, mut side) = (Position::start(), BLACK);
        for (count, &on) in (1..).zip(&moves) {
            let playing = case(format!("{} plays {} (*):", side_name(side), name(on)))
                .showing(before.marked(&[on], '*'));
            let after = before.played(on, side).unwrap();
            playing
                .yours(game.play(square(on)))
                .expect(Ok(before.flips(on, side).len()));
            playing.yours(position(game.board())).expect(after);
            playing
                .yours(game.turn())
                .note(
                    "That is the turn after the move. Ask next_turn, with the new board and \
                     the side that has just moved.",
                )
                .expect(right_turn(after, side));
            playing
                .yours(game.moves())
                .note("That is the history after the move. Each move adds one Record.")
                .expect(
                    moves[..count]
                        .iter()
                        .map(|&on| square(on))
                        .collect::<Vec<_>>(),
                );
            (before, side) = (after, after.mover_after(side).unwrap_or(side));
        }
    }
    case("The end of the shortest game:")
        .text(Screen::default().draw(&game))
        .snapshot("shortest_game");

    for (position, on, error) in [
        (Position::start(), "d4", MoveError::Occupied(at("d4"))),
        (after(SHORTEST_GAME), "a1", MoveError::GameOver),
    ] {
        let playing =
            case(format!("{} Playing {on}:", whose_turn(position, BLACK))).showing(position);
        let before = Game::from_position(board(position), Disc::Black);
        let mut game = before.clone();
        playing
            .yours(game.play(at(on)))
            .note("Return the error that `check` gives.")
            .expect(Err(error));
        playing.require(
            game == before,
            "The move was refused, but the game changed.",
        );
    }

    let recording = case("Black must pass, and White plays e3. A Record is made.");
    let mut game = Game::from_position(board(after(EARLIEST_PASS)), Disc::Black);
    let passing = format!("{:?}", game.turn());
    let _ = game.play(at("e3"));
    let printed = format!("{game:?}");
    let stores_turns = printed.matches("turn:").count() > 1;
    let passes_now = format!("{:?}", game.turn()) == passing;
    recording.require(
        !stores_turns || printed.matches(&passing).count() > usize::from(passes_now),
        "The Record has lost the pass, so `undo` could not bring it back. Store self.turn \
         as it is.",
    );
}

#[test]
fn undo() {
    case("Undo before any move:")
        .yours(Game::new().undo())
        .expect(None);

    for transcript in ["d3", &format!("{EARLIEST_PASS}e3"), SHORTEST_GAME] {
        let _ = case(format!("Playing {transcript}."));
        let mut game = Game::new();
        let mut earlier = Vec::new();
        for on in squares(transcript) {
            earlier.push((square(on), game.clone()));
            game.play(square(on))
                .expect("lesson 9's `play` accepts a legal move");
        }
        while let Some((last, wanted)) = earlier.pop() {
            let now = position(game.board());
            let undoing = case(format!("Taking back {last}:")).showing(now);
            undoing.yours(game.undo()).expect(Some(last));
            undoing
                .yours(position(game.board()))
                .mistake(
                    now,
                    "The board did not go back. Does undo restore it? Does `play` record it \
                     before the move, and not after?",
                )
                .expect(position(wanted.board()));
            undoing
                .yours(game.turn())
                .note(
                    "The turn must be as it was before the move. Because of passes, that is \
                     not always the other side's. Does `play` record self.turn, and does undo \
                     put it back?",
                )
                .expect(wanted.turn());
            undoing
                .yours(game.moves())
                .note("The move must leave the history.")
                .expect(wanted.moves());
        }
    }
}
