//! The checks of project 11b, one for each stage. `model.rs` knows the right answers.

mod model;

use kit::talk::{self, Fault, Found, Talk};
use kit::{Dice, one_of_each};
use model::{Game, every_win, quiet_positions, spaced, wins};

const COLUMN: &str = "column #";
const STATUS: &[&str] = &["X to move", "O to move", "X wins", "O wins", "draw"];
const STATUS_OR_COLUMN: &[&str] = &["X to move", "O to move", "X wins", "O wins", "draw", COLUMN];

/// About `count` of `all`, evenly spread.
fn some<T>(all: &[T], count: usize) -> impl Iterator<Item = &T> {
    assert!(!all.is_empty(), "the seeded games hold no such position");
    all.iter().step_by((all.len() / count).max(1))
}

fn those(games: &[Game], wanted: impl Fn(&Game) -> bool) -> Vec<Game> {
    games.iter().filter(|game| wanted(game)).cloned().collect()
}

fn describe(game: &Game) -> String {
    match game.moves.len() {
        0 => "No move has been made.".to_owned(),
        count => format!("The position after move {count}:"),
    }
}

fn check_board(talk: &mut Talk, game: &Game) -> Result<(), Fault> {
    let bare = |line: &String| line.to_uppercase().replace([' ', '|'], "");
    let is_row = |row: &String| row.len() == 7 && row.chars().all(|c| "XO.".contains(c));
    let lines = talk.run()?;
    let rows = Vec::from_iter(lines.iter().map(bare).filter(is_row));
    let is_nearly = |line: &&String| {
        let places = line.chars().filter(|&c| "XO.".contains(c)).count();
        (5..=9).contains(&places) && !is_row(&bare(line))
    };
    let near_miss = lines.iter().find(is_nearly).map(|line| {
        let line = line.trim().escape_debug();
        format!(" So this line is not one:\n\n    {line}")
    });
    talk.require(
        rows.len() >= 6,
        format!(
            "The check expected a board of six rows, and found {}. A row is a line with exactly \
             seven of X, O and a full stop. It may have spaces and | too, but nothing else.{}\n\n\
             This is the board:\n\n    {}",
            rows.len(),
            near_miss.unwrap_or_default(),
            spaced(&game.rows()).replace('\n', "\n    ")
        ),
    )?;
    let (yours, expected) = (&rows[rows.len() - 6..], game.rows());
    let why = if yours.iter().rev().eq(&expected) {
        "Your board is upside down. The top row is printed first."
    } else {
        "X moves first. A disc falls to the lowest empty place of its column, and the columns \
         count from 1."
    };
    if yours == expected {
        Ok(())
    } else {
        Err(Fault::unequal(&spaced(&expected), &spaced(yours), why))
    }
}

fn why_status(game: &Game, yours: &Found) -> String {
    match game.lines().first() {
        Some(_) if yours.is("draw") => "A win on the last move is still a win.".to_owned(),
        Some(_) if yours.last_word().eq_ignore_ascii_case("wins") => {
            "The winner is the side that has just moved.".to_owned()
        }
        Some(line) if game.lines().len() > 1 => {
            format!(
                "There is a line, {}. More than four discs win too.",
                line.name
            )
        }
        Some(line) => format!("There are four in a line, {}.", line.name),
        None if yours.last_word().eq_ignore_ascii_case("wins") => {
            "Nobody has four in a line. A line has no gap, and does not go on round an edge."
                .to_owned()
        }
        None if game.is_over() => "The board is full, and nobody has won.".to_owned(),
        None => "X makes the odd moves and O the even ones, until the board is full.".to_owned(),
    }
}

fn check_status(game: &Game) {
    talk::case(describe(game), &["replay", &game.moves], STATUS)
        .showing(game.picture())
        .converse(|talk| {
            let yours = talk.last(game.status())?;
            talk.compare(&yours, game.status(), why_status(game, &yours))?;
            check_board(talk, game)
        });
}

/// A win for each side in each direction.
fn kinds_of_win() -> Vec<Game> {
    one_of_each(every_win(), |game| (game.lines()[0].name, game.mover()))
}

#[test]
fn board() {
    let plainest = ["4", "44", "4453", "", "1234567", "111111777777"].map(Game::of);
    let seeded = those(&quiet_positions(1, 20), |game| !game.is_over());
    for game in plainest.iter().chain(some(&seeded, 15)) {
        let what = format!("The board after the moves {:?}:", game.moves);
        talk::case(what, &["replay", &game.moves], &[])
            .note("Word 1 is `replay`, and word 2 is MOVES. No game in this stage is over yet.")
            .converse(|talk| check_board(talk, game));
    }
}

#[test]
fn straight_wins() {
    let unfinished = ["4", "", "44", "11223", "1122447"];
    // Four discs that are neighbours only if the board is rolled up, in one way or another.
    let round_an_edge = ["1122337", "6172152", "1627647", "112121171"];
    let won = ["1122334", "1212121", "71122334", "112244553"];
    for moves in [&unfinished[..], &round_an_edge, &won].concat() {
        check_status(&Game::of(moves));
    }
    let straight = those(&every_win(), |game| !game.lines()[0].is_diagonal());
    straight.iter().for_each(check_status);
    let quiet = quiet_positions(2, 400);
    // A crowded board has many lines that are nearly complete.
    let crowded = those(&quiet, |game| (34..42).contains(&game.moves.len()));
    some(&crowded, 25).for_each(check_status);
}

#[test]
fn diagonals_and_draws() {
    let quiet = quiet_positions(2, 400);
    let won = wins(&quiet);
    let diagonal = those(&every_win(), |game| game.lines()[0].is_diagonal());
    diagonal.iter().for_each(check_status);
    // One disc may make a line of five, six or seven, or lines in two directions.
    let directions = |game: &&Game| Vec::from_iter(game.lines().iter().map(|line| line.name));
    let kinds = one_of_each(&won, directions);
    kinds.into_iter().for_each(check_status);
    for (games, moves, count) in [(&quiet, 42, 12), (&quiet, 41, 3), (&won, 42, 3)] {
        let late = those(games, |game| game.moves.len() == moves);
        some(&late, count).for_each(check_status);
    }
}

fn refuses(command: &str, good: &str, bad: &str, why: &str) {
    let number = format!("move {}", good.len() + 1);
    let what = format!("There is a fault at {number}: {why}.");
    talk::case(what, &[command, &format!("{good}{bad}")], &[]).refuses(Some(&number));
}

#[test]
fn errors() {
    refuses("replay", "444444", "4", "the column is full");
    refuses("replay", "111111", "123", "the column is full");
    for (good, bad) in [
        ("4", "8"),
        ("", "0"),
        ("123", "94"),
        ("44", "x1"),
        ("4", " 4"),
        ("1", "é"),
    ] {
        refuses("replay", good, bad, "it is not a digit from 1 to 7");
    }
    refuses("replay", "1212121", "2", "X has won already");
    let quiet = quiet_positions(4, 100);
    for game in kinds_of_win().iter().chain(some(&wins(&quiet), 3)) {
        let column = game.open().first().copied().unwrap_or(1);
        refuses(
            "replay",
            &game.moves,
            &column.to_string(),
            "the game is over",
        );
    }
    for game in one_of_each(those(&quiet, |game| game.full().is_some()), Game::full) {
        let column = game.full().unwrap_or(1).to_string();
        refuses("replay", &game.moves, &column, "the column is full");
    }
    let draw = quiet.last().filter(|game| game.is_over()).expect("a draw");
    refuses("replay", &draw.moves, "4", "the game is over");
    talk::case("There is no such command.", &["dance", "44"], &[]).refuses(None);
    survives("There is no argument at all.", &[]);
    survives("MOVES is missing.", &["replay"]);
}

/// Some shells drop an empty argument, so a program is free to take a missing one for that.
fn survives(what: &str, args: &[&str]) {
    let note = "Here the word is not there at all, so both an index and an unwrap panic. Ask \
                whether it is there, with a `match` or by the length, and report an error if not.";
    talk::case(what, args, &[]).note(note).does_not_break();
}

const AFTER_UNDO: &str = "`undo` takes back the last move, and gives its player the turn again. \
                          It can be repeated until the board is empty, and then it does nothing. \
                          Either way, the status follows.";
const DRESSED: &str = "That was `undo`. An answer may have spaces round it, and capital letters.";
const AFTER_BAD: &str =
    "That was a bad answer, so nothing changes, and the same player is asked again.";
const BAD_ANSWERS: &[&str] = &["8", "0", "", "four", "44", "4 4", "-1", "undo it", "é"];

/// Types `answers` to `play`. If they do not finish the game, the input then ends.
fn two_people(what: &str, answers: &[String]) {
    talk::case(what, &["play"], STATUS).converse(|talk| {
        let mut game = Game::default();
        talk.reach(game.status(), "X moves first.")?;
        for answer in answers {
            talk.say(answer);
            let column = answer.trim().parse().ok();
            if let Some(column) = column.filter(|column| game.open().contains(column)) {
                game = game.after(column);
                let why = format!("The board should now be:\n\n{}", shown(&game));
                talk.reach(game.status(), why)?;
            } else if answer.trim().eq_ignore_ascii_case("undo") {
                game = game.taken_back(1);
                let why = if answer == "undo" {
                    AFTER_UNDO
                } else {
                    DRESSED
                };
                talk.reach(game.status(), why)?;
            } else {
                talk.stays(game.status(), AFTER_BAD)?;
            }
        }
        finish(talk, &game)
    });
}

fn shown(game: &Game) -> String {
    format!("    {}", game.picture().replace('\n', "\n    "))
}

fn finish(talk: &mut Talk, game: &Game) -> Result<(), Fault> {
    if game.is_over() {
        return talk.ends();
    }
    talk.hang_up()?;
    talk.stays(
        game.status(),
        "Nothing has happened that could change the status.",
    )
}

fn typed(answers: &str) -> Vec<String> {
    answers.split(',').map(String::from).collect()
}

fn unknown_option(option: &str) {
    let what = format!("`play` has no option {option}.");
    talk::case(what, &["play", option], &[]).refuses(None);
}

#[test]
fn play() {
    two_people("Two people play, and X wins.", &typed("1,2,1,2,1,2,1"));
    two_people("The input ends in the middle of a game.", &typed("4,4,5"));
    two_people("The input ends at once.", &[]);
    two_people("O takes a move back.", &typed("4,4,undo"));
    two_people(
        "There is nothing to take back.",
        &typed("undo,4,undo,undo,4"),
    );
    two_people(
        "X takes back a disc, so the column holds only three.",
        &typed("1,2,1,2,1,undo,7,6,1,5,1"),
    );
    two_people(
        "Answers have spaces, capitals and the line ending of Windows.",
        &typed(" 4 ,5\r, UNDO\r,3"),
    );
    two_people(
        "Five moves are taken back, one by one, and then X wins.",
        &typed("1,2,1,2,1,undo,undo,undo,undo,undo,1,2,1,2,1,2,1"),
    );
    two_people("A column is full.", &typed("4,4,4,4,4,4,4"));
    two_people(
        "A full column has room again after `undo`.",
        &typed("4,4,4,4,4,4,4,undo,4,undo,undo,4"),
    );
    unknown_option("--banana");
    two_people(
        "A bad answer is not a move to take back.",
        &typed("4,9,undo"),
    );
    for bad in BAD_ANSWERS {
        two_people("O gives a bad answer.", &typed(&format!("4,{bad}")));
    }

    let (quiet, mut dice) = (quiet_positions(5, 60), Dice::seeded(5));
    let draw = quiet.last().filter(|game| game.is_over()).expect("a draw");
    let last = those(&wins(&quiet_positions(2, 100)), |game| {
        game.moves.len() == 42
    });
    for game in kinds_of_win().iter().chain([draw, &last[0]]) {
        let mut answers = Vec::new();
        for (count, column) in game.moves.char_indices() {
            let so_far = Game::of(&game.moves[..count]);
            let other = dice.pick(&so_far.open());
            match dice.roll(0..=7) {
                0 => answers.push(dice.pick(BAD_ANSWERS).to_owned()),
                1 => answers.extend(so_far.full().map(|full| full.to_string())),
                2 if !so_far.after(other).is_over() => {
                    answers.extend(typed(&format!("{other},undo")))
                }
                _ => {}
            }
            answers.push(column.to_string());
        }
        two_people(
            "A whole game, with bad answers and moves taken back.",
            &answers,
        );
    }
}

/// The column of `yours`, if the rule of `best` allows it.
fn check_choice(game: &Game, yours: &Found) -> Result<usize, Fault> {
    let ((allowed, rule), column) = (game.best(), yours.numbers()[0]);
    if allowed.contains(&column) {
        return Ok(column);
    }
    let rule = match column {
        0 => "The columns count from 1.",
        _ => rule,
    };
    let allowed = Vec::from_iter(allowed.iter().map(usize::to_string)).join(" or ");
    let why = format!("{}\n\n{}. {rule}", shown(game), game.status());
    Err(Fault::unequal(
        &format!("column {allowed}"),
        &yours.to_string(),
        why,
    ))
}

#[test]
fn best() {
    let quiet = quiet_positions(6, 60);
    let threats = |game: &Game| [0, 1].map(|turn| game.winning((game.mover() + turn) % 2));
    let mut games = Vec::from(["121212", "12121", "", "444444", "111111"].map(Game::of));
    let kinds: [&dyn Fn(&Game) -> bool; 4] = [
        &|game| matches!(threats(game).map(|t| t.len()), [1..=7, 0]),
        &|game| matches!(threats(game).map(|t| t.len()), [0, 1..=7]),
        &|game| matches!(&threats(game), [win, block] if win.len() == 1 && block.len() == 1 && win != block),
        &|game| threats(game).concat().is_empty() && (1..=4).contains(&game.open().len()),
    ];
    for kind in kinds {
        games.extend(some(&those(&quiet, kind), 12).cloned());
    }
    games.extend(every_win().iter().map(|game| game.taken_back(1)));
    let must_block = those(&quiet, |game| {
        matches!(threats(game).map(|t| t.len()), [0, 1])
    });
    games.extend(one_of_each(must_block, |game| {
        let column = game.best().0[0];
        (
            column,
            game.threat(column).map(|line| line.name),
            game.mover(),
        )
    }));
    let one_left = those(&quiet, |game| game.open().len() == 1);
    games.extend(one_of_each(one_left, Game::open));
    for game in games {
        let what = format!("The best column after the moves {:?}:", game.moves);
        let example = format!("column {}", game.best().0[0]);
        talk::case(what, &["best", &game.moves], &[COLUMN])
            .converse(|talk| check_choice(&game, &talk.last(&example)?));
    }

    let draw = quiet.last().filter(|game| game.is_over()).expect("a draw");
    for moves in ["1212121", "71122334", &draw.moves] {
        talk::case("The game is over.", &["best", moves], &[]).refuses(None);
    }
    survives("MOVES is missing.", &["best"]);
    refuses("best", "44", "8", "it is not a digit from 1 to 7");
    refuses("best", "444444", "4", "the column is full");
}

const ONLY_THE_COMPUTER: &str = "Every line that ends with `column` and a number is taken as a move \
                                 of the computer's, so word your other lines differently.";

/// Waits for the computer's move and for the status after it, which may come in either order.
fn hear_computer(talk: &mut Talk, game: &Game) -> Result<Game, Fault> {
    let mut status = None;
    loop {
        let yours = talk.next("column 4")?;
        if !yours.has(COLUMN) {
            status = Some(yours);
            continue;
        }
        let outcome = check_choice(game, &yours).and_then(|column| {
            let game = game.after(column);
            if !status.is_some_and(|status| status.is(game.status())) {
                let why = format!("The board should now be:\n\n{}", shown(&game));
                talk.reach(game.status(), why)?;
            }
            Ok(game)
        });
        // A second column explains whatever else went wrong in this turn.
        let is_another = |other: &&Found| other.has(COLUMN) && !other.is(&yours.to_string());
        return match talk.this_turn().iter().find(is_another) {
            Some(other) => Err(Fault::new(format!(
                "The computer has one move, but your program printed both `{yours}` and \
                 `{other}`. {ONLY_THE_COMPUTER}"
            ))),
            None => outcome,
        };
    }
}

/// `person` is given the game and the number of answers so far, and returns `None` to stop. The
/// result is the game as it ended.
fn against_computer(what: &str, person: impl Fn(&Game, usize) -> Option<String>) -> Game {
    talk::case(what, &["play", "--computer"], STATUS_OR_COLUMN).converse(|talk| {
        let (mut game, mut turn) = (Game::default(), 0);
        talk.reach(game.status(), "X moves first.")?;
        while let Some(answer) = (!game.is_over()).then(|| person(&game, turn)).flatten() {
            talk.say(&answer);
            turn += 1;
            if let Some(column) = answer.parse().ok().filter(|c| game.open().contains(c)) {
                game = game.after(column);
                if game.is_over() {
                    talk.reach(game.status(), shown(&game))?;
                } else {
                    game = hear_computer(talk, &game)?;
                }
            } else if answer == "undo" {
                game = game.taken_back(2);
                let why =
                    "`undo` takes back the computer's move and yours, and the status follows.";
                talk.expect(game.status(), why)?;
            } else {
                talk.stays(game.status(), format!("{AFTER_BAD} {ONLY_THE_COMPUTER}"))?;
            }
        }
        finish(talk, &game).map(|()| game)
    })
}

/// A move that neither wins nor lets the computer win at once, if there is one.
fn peaceful(game: &Game, seed: u64) -> usize {
    let mut calm = game.open();
    calm.retain(|&column| {
        let after = game.after(column);
        !after.is_over() && after.winning(1).is_empty()
    });
    Dice::seeded(seed).pick(&if calm.is_empty() { game.open() } else { calm })
}

#[test]
fn computer() {
    for (what, answers) in [
        ("The person makes one move.", "4"),
        ("The person takes a move back.", "4,undo"),
        ("There is nothing to take back.", "undo,4,undo,undo"),
        ("The computer does not answer a bad answer.", "4,9"),
    ] {
        against_computer(what, |_, turn| typed(answers).get(turn).cloned());
    }
    ["--banana", "--computers"]
        .into_iter()
        .for_each(unknown_option);
    against_computer(
        "Three moves are taken back, and the game goes on.",
        |game, turn| {
            Some(match turn {
                3..=5 => "undo".to_owned(),
                _ => peaceful(game, turn as u64).to_string(),
            })
        },
    );
    // Whether a draw comes depends on the computer's choices too, so this tries until one does.
    for seed in 1..=40 {
        let end = against_computer(
            "The person plays for a draw, and tries full columns too.",
            |game, turn| {
                let full = game.full().filter(|_| turn % 2 == 0);
                Some(
                    full.unwrap_or_else(|| peaceful(game, 1000 * seed + turn as u64))
                        .to_string(),
                )
            },
        );
        if end.status() == "draw" {
            break;
        }
    }
    for seed in 0..15 {
        against_computer("A whole game against the computer.", |game, turn| {
            let mut dice = Dice::seeded(1000 * seed + turn as u64);
            let threats = |column: &usize| game.after(*column).winning(0).len();
            let column = match (game.best().0, seed % 3) {
                _ if turn % 5 == 4 && seed > 5 => return Some("undo".to_owned()),
                (_, 0) => dice.pick(&game.open()),
                (sound, 1) => dice.pick(&sound),
                (sound, _) => {
                    let any = dice.pick(&sound);
                    sound.into_iter().chain([any]).max_by_key(threats)?
                }
            };
            Some(column.to_string())
        });
    }
}
