//! The checks of lesson 11, one for each exercise. Read them as examples.

#[path = "../boards.rs"]
mod boards;

use board::Board;
use boards::{at, position, square};
use clap::Parser;
use command_line::{Options, PlayerKind, Random, ReplayError, summary, tokenise};
use game::{Game, MoveError};
use input_loop::Console;
use kit::othello::{self, Position, squares};
use kit::{Dice, case};
use traits::{Choice, Strategy};
use turns::Disc;

/// After these moves, Black must pass.
const EARLIEST_PASS: &str = "d3c3b3b2f5a3a1c1";

/// After these moves, each side has 32 discs.
const DRAWN_GAME: &str = "c4 c3 f5 f6 f7 c5 e6 f4 e3 d2 g4 e7 d3 g3 b5 f8 e8 a5 e2 h3 \
                          g6 f2 f1 b4 h4 d6 c1 g8 c7 g5 d8 g7 b6 f3 a3 b7 b8 c6 h2 c2 \
                          h6 a4 h8 c8 b3 a7 d1 a8 d7 e1 b2 a2 g1 g2 a1 b1 a6 h1 h7 h5";

#[test]
fn from_str() {
    let ask = |text: &str| case(format!("Parsing {text:?}:")).yours(text.parse::<PlayerKind>());
    ask("human").expect(Ok(PlayerKind::Human));
    ask("first").expect(Ok(PlayerKind::First));
    ask("greedy").expect(Ok(PlayerKind::Greedy));
    ask("random").expect(Ok(PlayerKind::Random));
    ask("Greedy")
        .note("Capitals must not matter.")
        .expect(Ok(PlayerKind::Greedy));
    ask("HUMAN").expect(Ok(PlayerKind::Human));

    ask("FIRST").expect(Ok(PlayerKind::First));
    ask("ranDOM")
        .note("Capitals and small letters may be mixed.")
        .expect(Ok(PlayerKind::Random));
    for text in ["wizard", "", "greed", "humans"] {
        let parsing = case(format!("Parsing {text:?}:"));
        let answer = text.parse::<PlayerKind>();
        parsing.require(
            answer.is_err(),
            format!("That names no player, but the answer was {answer:?}."),
        );
        let message = answer.unwrap_err();
        for word in ["human", "first", "greedy", "random"] {
            parsing.require(
                message.to_lowercase().contains(word),
                format!(
                    "The error should say what to type, but {message:?} does not mention {word}."
                ),
            );
        }
    }
}

#[test]
fn new_player() {
    let opened = |transcript| {
        let mut game = Game::new();
        for on in squares(transcript) {
            game.play(square(on))
                .expect("lesson 9's `play` accepts a legal move");
        }
        game
    };
    for (kind, name, choice) in [
        (PlayerKind::Human, "Mika", "d6"),
        (PlayerKind::First, "Mika (computer)", "g3"),
        (PlayerKind::Greedy, "Mika (computer)", "c5"),
    ] {
        let seated = case(format!(
            "A player of the kind {kind:?}, called Mika, after d3c3c4e3f4:"
        ));
        let mut player = command_line::new_player(kind, "Mika".into(), 1);
        seated.text(player.to_string()).expect(name);
        seated
            .yours(player.choose(&opened("d3c3c4e3f4"), &mut Console::scripted(&["d6"])))
            .note("Each kind needs its own strategy.")
            .expect(Choice::Place(at(choice)));
    }

    for seed in 0..20 {
        let opening = case(format!(
            "The first move of a random player with the seed {seed}:"
        ));
        let mut player = command_line::new_player(PlayerKind::Random, "Dice".into(), seed);
        opening
            .yours(player.choose(&Game::new(), &mut Console::scripted(&[])))
            .note("Its strategy must be Random::new(seed).")
            .expect(Choice::Place(
                Random::new(seed)
                    .pick(&Board::start(), Disc::Black)
                    .unwrap(),
            ));
    }
    case("The name of a random player called Dice:")
        .text(command_line::new_player(PlayerKind::Random, "Dice".into(), 1).to_string())
        .note("Every kind of player is called `name`.")
        .expect("Dice (computer)");
}

#[test]
fn options() {
    let ask = |line: &str| {
        let typed = case(format!("The options (white, seed) of `{line}`:"));
        let parsed = Options::try_parse_from(line.split(' '));
        if let Err(error) = &parsed {
            let reason = error.to_string();
            let reason = reason.split("\n\n").next().unwrap_or_default();
            typed.require(
                false,
                format!("clap refuses that command. It says:\n{reason}"),
            );
        }
        let play = parsed.unwrap().play;
        typed.yours((play.white, play.seed))
    };
    ask("othello --white first").expect((PlayerKind::First, None));
    ask("othello")
        .note("White is greedy unless the command says otherwise.")
        .expect((PlayerKind::Greedy, None));
    ask("othello --seed 7").expect((PlayerKind::Greedy, Some(7)));
    ask("othello --seed 0 --white human").expect((PlayerKind::Human, Some(0)));
}

#[test]
fn replay() {
    let ask = |text: &str| {
        let replaying = case(format!("Replaying {text:?}:"));
        let played = command_line::replay(&tokenise(text).unwrap());
        replaying.yours(
            played
                .map(|game| game.moves().len())
                .map(|count| format!("{count} moves")),
        )
    };
    let moves = |count: usize| Ok(format!("{count} moves"));
    let illegal = |line, number, on, cause| {
        Err(ReplayError::Illegal {
            line,
            number,
            square: at(on),
            cause,
        })
    };
    ask("f5 d6 c3").expect(moves(3));
    ask("").expect(moves(0));
    ask("f5 d6\na1")
        .note("The error holds the token's line, and the move's number, counted from 1.")
        .expect(illegal(2, 3, "a1", MoveError::NoFlips(at("a1"))));
    ask(&format!("{EARLIEST_PASS} e3"))
        .note(
            "Black had to pass before e3, and the transcript does not say so. Most do \
             not. Game passes by itself.",
        )
        .expect(moves(9));
    ask(&format!("{EARLIEST_PASS} pass e3"))
        .note("That pass was forced, so it may be written.")
        .expect(moves(9));
    ask(&format!("{EARLIEST_PASS} pass d3"))
        .note("A pass is not counted in a move's number.")
        .expect(illegal(1, 9, "d3", MoveError::Occupied(at("d3"))));
    ask("f5\npass d6")
        .note("White has a move, so White may not pass.")
        .expect(Err(ReplayError::NeedlessPass { line: 2 }));
    ask("d3c3b3d2e1d6d7e3f4\na1")
        .note("A move after the end of the game is illegal too. Go through every token.")
        .expect(illegal(2, 10, "a1", MoveError::GameOver));
    ask("d3c3b3d2e1d6d7e3f4 pass pass")
        .note("Once the game is over, both sides are stuck.")
        .expect(moves(9));
    ask(&format!("{DRAWN_GAME} pass"))
        .note("Each side has 32 discs here. A draw ends the game too, so both sides are stuck.")
        .expect(moves(60));

    let steps = othello::random_game(&mut Dice::seeded(11));
    let played: Vec<usize> = steps.iter().map(|step| step.square).collect();
    let text: String = played.iter().map(|&on| othello::name(on)).collect();
    let whole = case(format!("Replaying a whole game, {text}:"));
    match command_line::replay(&tokenise(&text).unwrap()) {
        Ok(game) => whole
            .yours(position(game.board()))
            .expect(Position::after(&played).0),
        Err(error) => whole.require(
            false,
            format!("Every move is legal, but the answer was {error:?}."),
        ),
    }
}

/// A file on a broken disk.
struct Unreadable;

impl std::io::Read for Unreadable {
    fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
        Err(std::io::Error::other("the disk is broken"))
    }
}

#[test]
fn load() {
    let mut told = String::new();
    for (text, is_good) in [("1. f5 d6", true), ("f5 d6 c9", false), ("f5 d6 a1", false)] {
        let loading = case(format!("Loading a file that holds {text:?}."));
        let result = command_line::load(&mut text.as_bytes());
        loading.require(
            is_good || result.is_err(),
            "The file is bad, but the answer was Ok. The error was thrown away, so the program \
             would show the wrong board and exit with 0.",
        );
        let words = result.map_or_else(|error| error.to_string(), |game| summary(&game));
        told += &format!("{text}\n{words}\n\n");
    }
    case("What the program says about three files:")
        .text(told)
        .snapshot("three_files");
    case("Loading a file that cannot be read.").require(
        command_line::load(&mut Unreadable).is_err(),
        "The answer was Ok. Pass on the error of `read_text` too.",
    );
}
