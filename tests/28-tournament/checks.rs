//! The checks of lesson 28, one for each exercise. Read them as examples.

use std::io::Read;
use std::thread;
use std::time::{Duration, Instant};

use bitboards::Bits;
use board::Square;
use game::{Game, Outcome};
use kit::{Dice, case, othello};
use tournament::gtp::{self, Reply};
use tournament::{PositionError, Record};
use turns::Disc::{self, Black, White};

/// Black must pass after these moves.
const BLACK_IS_STUCK: &str = "d3 c3 b3 b2 f5 a3 a1 c1";

/// After these moves, each side has 32 discs.
const DRAWN_GAME: &str = "c4 c3 f5 f6 f7 c5 e6 f4 e3 d2 g4 e7 d3 g3 b5 f8 e8 a5 e2 h3 \
                          g6 f2 f1 b4 h4 d6 c1 g8 c7 g5 d8 g7 b6 f3 a3 b7 b8 c6 h2 c2 \
                          h6 a4 h8 c8 b3 a7 d1 a8 d7 e1 b2 a2 g1 g2 a1 b1 a6 h1 h7 h5";

fn squares(names: &str) -> Vec<Square> {
    names
        .split_whitespace()
        .map(|name| name.parse().unwrap())
        .collect()
}

fn game(moves: &str) -> Game {
    let mut game = Game::new();
    squares(moves)
        .into_iter()
        .for_each(|square| _ = game.play(square));
    game
}

#[test]
fn deepen() {
    // Each search answers with ten times its depth, unless it is the one that is cut short.
    let ask = |what: &str, deadline, cut_short| {
        let deepening = case(format!(
            "The deepest depth is 4, {what}. The depths that were tried, and the answer:"
        ));
        let mut tried = Vec::new();
        let answer = tournament::deepen(4, deadline, |depth| {
            tried.push(depth);
            (depth != cut_short).then_some(10 * depth)
        });
        deepening.yours((tried, answer))
    };
    let far = Instant::now() + Duration::from_secs(3600);
    ask("and there is plenty of time", far, 9).expect((vec![1, 2, 3, 4], Some(40)));
    ask("and depth 3 is cut short", far, 3)
        .mistake_if(
            |(_, answer)| answer.is_none(),
            "The answer of depth 2 is still good. Do not replace it with None.",
        )
        .expect((vec![1, 2, 3], Some(20)));
    ask("and the deadline has passed already", Instant::now(), 9)
        .mistake(
            (vec![], None),
            "A player must move, however late it is. Always try depth 1.",
        )
        .expect((vec![1], Some(10)));
    case("The deepest depth is 1, and there is plenty of time. The depth of the answer:")
        .yours(tournament::deepen(1, far, |depth| {
            (depth < 9).then_some(depth)
        }))
        .note("No depth beyond `deepest` is tried.")
        .expect(Some(1));
    ask("and depth 1 gives None", far, 1).expect((vec![1], None));

    let deepening = case(
        "The deadline comes during one of the first two searches. The deepest depth \
         that was tried:",
    );
    let deadline = Instant::now() + Duration::from_millis(15);
    let answer = tournament::deepen(9, deadline, |depth| {
        while depth == 2 && Instant::now() <= deadline {
            thread::sleep(Duration::from_millis(1));
        }
        Some(depth)
    });
    deepening
        .yours(answer.max(Some(2)))
        .note("Look at the clock again before each depth.")
        .expect(Some(2));
}

#[test]
fn read_position() {
    let ask = |line: &str| {
        // An indented line is never wrapped, so every space in it can be seen.
        case(format!("read_position is given this line:\n\n    {line:?}"))
            .yours(tournament::read_position(line))
    };
    let board = format!("XO-X{}", "-".repeat(60));
    let black = Bits {
        mine: 0b1001,
        theirs: 0b0010,
    };
    ask(&format!("{board} X"))
        .mistake(
            Ok(Bits { mine: 1, ..black }),
            "Only the first X became a disc. `find` gives only the first place of a character, \
             but `chars().enumerate()` gives every character with its own place.",
        )
        .note(
            "The first character is a1, which is the lowest bit. The sets are printed in \
             decimal: 9 is 0b1001, and 2 is 0b0010.",
        )
        .expect(Ok(black));
    ask(&format!("{board} O"))
        .mistake(
            Ok(black),
            "`mine` is always the side to move, and here that is O.",
        )
        .expect(Ok(black.pass()));
    ask(&format!("  {board}\tX; G8:+18; H1:+12"))
        .note(
            "This line begins with spaces, and \\t is a tab. `split_whitespace` allows both. \
             Everything from the first ; is ignored, so cut that off before you split the line.",
        )
        .expect(Ok(black));
    ask("XO- X").expect(Err(PositionError::Length(3)));
    ask("X●- X")
        .mistake(
            Err(PositionError::Length(5)),
            "`len` counts bytes. Count the characters.",
        )
        .expect(Err(PositionError::Length(3)));
    ask("").expect(Err(PositionError::Length(0)));
    ask(&format!("{board}- X")).expect(Err(PositionError::Length(65)));
    ask(&format!("{} X", board.replace('O', "●")))
        .mistake(
            Err(PositionError::Length(66)),
            "`len` counts bytes. Count the characters.",
        )
        .expect(Err(PositionError::Square('●')));
    ask(&format!("xo{} ?", "-".repeat(62)))
        .note("A mark is X, O or -. The first bad one is the error, even if the side is bad too.")
        .expect(Err(PositionError::Square('x')));
    for mover in ["", "-", "XO", "X O"] {
        ask(&format!("{board} {mover}"))
            .note("After the board comes one X or O, and then nothing but a ; or the end.")
            .expect(Err(PositionError::Mover));
    }
    let mut dice = Dice::seeded(28);
    for _ in 0..20 {
        let marks: Vec<_> = (0..64).map(|_| dice.pick(&['X', 'O', '-'])).collect();
        let set = |wanted| {
            (0..64)
                .filter(|&square| marks[square] == wanted)
                .map(|square| 1 << square)
                .sum()
        };
        ask(&format!("{} O", String::from_iter(&marks))).expect(Ok(Bits {
            mine: set('O'),
            theirs: set('X'),
        }));
    }
}

#[test]
fn play_pairs() {
    let asking = case("The openings and the colours in a match of 5 games:");
    let mut asked = Vec::new();
    let _ = tournament::play_pairs(5, |opening, colour| {
        asked.push((opening, colour));
        Ok::<_, ()>(Outcome::Draw)
    });
    asking
        .yours(asked)
        .note(
            "A lucky opening must be just as lucky for the other player, so each is \
             played with both colours. With an odd number of games, the last opening is \
             played once.",
        )
        .expect([(0, Black), (0, White), (1, Black), (1, White), (2, Black)]);

    let ask = |what: &str, result: fn(u32, Disc) -> Result<Outcome, u32>| {
        case(format!("A match of 5 games, in which {what}:"))
            .yours(tournament::play_pairs(5, result))
    };
    let record = |wins, draws, losses| {
        Ok(Record {
            wins,
            draws,
            losses,
        })
    };
    ask("Black always wins", |_, _| Ok(Outcome::Win(Black)))
        .mistake(
            record(5, 0, 0),
            "The record is the first player's, who is White in every second game. To \
             compare the winner with a variable, use `==`: a name in a pattern makes a new variable.",
        )
        .expect(record(3, 0, 2));
    ask("the first player always wins", |_, colour| {
        Ok(Outcome::Win(colour))
    })
    .expect(record(5, 0, 0));
    ask("every game is drawn", |_, _| Ok(Outcome::Draw)).expect(record(0, 5, 0));
    ask(
        "every opening from number 1 gives an error",
        |opening, _| {
            if opening < 1 {
                Ok(Outcome::Draw)
            } else {
                Err(opening)
            }
        },
    )
    .note("Return the first error.")
    .expect(Err(1));

    for games in [4, 1, 0] {
        case(format!("A match of {games}, in which White always wins:"))
            .yours(tournament::play_pairs(games, |_, _| {
                Ok(Outcome::Win(White))
            }))
            .note("Play exactly `games` games, whether that is odd or even.")
            .expect(record(games / 2, 0, games.div_ceil(2)));
    }

    let failing = case("The first of 5 games gives an error. How many games were begun?");
    let mut begun = 0;
    let _ = tournament::play_pairs(5, |_, _| {
        begun += 1;
        Err(())
    });
    failing
        .yours(begun)
        .note("An error ends the match at once. Look at each result before the next game.")
        .expect(1);
}

#[test]
fn gtp_play() {
    let ask = |moves: &str, colour: Disc, word: &str| {
        let mut game = game(moves);
        let playing = case(format!(
            "After the moves [{moves}] comes `play {} {word}`. The answer, and the number \
             of moves in the game:",
            colour.name()
        ));
        playing.yours((gtp::gtp_play(&mut game, colour, word), game.moves().len()))
    };
    ask("", Black, "f5").expect((true, 1));
    ask("f5", White, "D6").expect((true, 2));
    ask("", White, "f5")
        .note("It is Black's turn. `game.play` does not know who is asking, so check that first.")
        .expect((false, 0));
    for word in ["a1", "j9", ""] {
        ask("", Black, word).expect((false, 0));
    }
    for colour in [Black, White] {
        ask("", colour, "pass")
            .note("A side that has a move may not pass.")
            .expect((false, 0));
    }
    ask(BLACK_IS_STUCK, Black, "PASS")
        .note(
            "Black is stuck. The game has passed for Black already, so there is nothing to change.",
        )
        .expect((true, 8));
    ask(BLACK_IS_STUCK, Black, "Pass")
        .note("Capitals and small letters may be mixed.")
        .expect((true, 8));
    ask(BLACK_IS_STUCK, White, "pass")
        .note("It is Black who is stuck.")
        .expect((false, 8));
    ask(BLACK_IS_STUCK, White, "e3")
        .note("Some programs never send a pass. White moves next.")
        .expect((true, 9));
    ask("d3 c3 b3 d2 e1 d6 d7 e3 f4", White, "pass")
        .note("The game is over.")
        .expect((true, 9));
    ask("d3 c3 b3 d2 e1 d6 d7 e3 f4", Black, "pass")
        .note("When the game is over, both sides may pass.")
        .expect((true, 9));
    for colour in [Black, White] {
        ask(DRAWN_GAME, colour, "pass")
            .note("Each side has 32 discs here. A draw ends the game too, so both sides may pass.")
            .expect((true, 60));
    }
    ask(BLACK_IS_STUCK, Black, "e3")
        .note("Black is stuck, so only White may play a square.")
        .expect((false, 8));
}

#[test]
fn read_reply() {
    let ask = |text: &str| {
        let reading = case(format!(
            "The reply in {text:?}, and what is still unread afterwards:"
        ));
        let (mut input, mut rest) = (text.as_bytes(), String::new());
        let reply = gtp::read_reply(&mut input).ok();
        input.read_to_string(&mut rest).unwrap();
        reading.yours((reply, rest))
    };
    let done = |text: &str, rest: &str| (Some(Reply::Done(text.into())), rest.to_string());
    ask("= F6\n\n")
        .mistake(
            done("F6", "\n"),
            "Read the blank line too, or it will be in the way of the next reply.",
        )
        .expect(done("F6", ""));
    ask("=\r\n\r\n= D3\n\n")
        .note(
            "Stop at the blank line. A real engine says no more until it is asked, so you \
             would wait for ever.",
        )
        .expect(done("", "= D3\n\n"));
    ask("? illegal move\n\n").expect((Some(Reply::Refused("illegal move".into())), String::new()));
    let first_only = "Remove only the mark at the start. `strip_prefix` does that.";
    ask("= komi=0\n\n")
        .note(first_only)
        .expect(done("komi=0", ""));
    ask("? what?\n\n")
        .note(first_only)
        .expect((Some(Reply::Refused("what?".into())), String::new()));
    ask("Welcome!\n\n= 2\n\n")
        .note("Skip everything before the reply, even blank lines.")
        .expect(done("2", ""));
    ask("Ready? Level=3\n= 2\n\n")
        .note("A reply begins with = or ?. A mark later in the line does not count.")
        .expect(done("2", ""));
    ask("= one\n= two\nthree\n\n? no\n\n")
        .note("A reply may have several lines. Only the first is kept.")
        .expect(done("one", "? no\n\n"));
    ask("= pass").expect(done("pass", ""));
    ask("Loading\n")
        .note("The engine has died.")
        .expect((Some(Reply::Silence), String::new()));
    case("Reading fails, because the engine sends bytes that are not text:").require(
        gtp::read_reply(&mut &b"\xff\n= F6\n\n"[..]).is_err(),
        "The answer is Ok. Pass the error on, with `?`.",
    );
}

#[test]
fn catch_up() {
    let ask = |told: &str, moves: &str| {
        case(format!(
            "The engine has been told [{told}], and the game's moves are [{moves}]."
        ))
        .yours(gtp::catch_up(&squares(told), &squares(moves)))
    };
    ask("", "f5 d6").expect(["play black f5", "play white d6"]);
    ask("f5", "f5 d6")
        .note("Send only what is new.")
        .expect(["play white d6"]);
    ask("f5 d6", "f5 d6").expect([""; 0]);
    ask("f5 d6 c3", "f5")
        .note("Moves were taken back, so begin again.")
        .expect(["clear_board", "play black f5"]);
    ask("f5", "d3 c3")
        .note("This is another game, so begin again.")
        .expect(["clear_board", "play black d3", "play white c3"]);
    let moves = format!("{BLACK_IS_STUCK} e3");
    ask(BLACK_IS_STUCK, &moves)
        .mistake(
            ["play black e3"],
            "Black passed, so White moves twice in a row. Replay the moves in a `Game`, \
             and ask it whose turn it is.",
        )
        .mistake(
            ["play black pass", "play white e3"],
            "gtp-rhino refuses a pass, even a forced one. Send only the next move.",
        )
        .expect(["play white e3"]);
    case("A whole game with a pass in it:")
        .text(gtp::catch_up(&[], &squares(&moves)).join("\n"))
        .snapshot("through_a_pass");

    // Whole games, in which either side may pass, and more than once.
    let mut dice = Dice::seeded(28);
    for _ in 0..8 {
        let steps = othello::random_game(&mut dice);
        let names: Vec<_> = steps
            .iter()
            .map(|step| othello::name(step.square))
            .collect();
        let known = dice.roll(0..=steps.len());
        let commands = steps.iter().zip(&names).skip(known).map(|(step, name)| {
            format!(
                "play {} {name}",
                othello::side_name(step.side).to_lowercase()
            )
        });
        ask(&names[..known].join(" "), &names.join(" "))
            .note("A pass changes the colour of every later move. Ask a `Game` whose turn it is.")
            .expect(commands.collect::<Vec<_>>());
    }
}
