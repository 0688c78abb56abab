//! The checks of project 18b, one for each stage. `model.rs` knows the right answers, and
//! `screen.rs` finds the snake in a terminal.

mod model;
mod screen;

use std::time::Duration;

use kit::talk::{self, Fault, Key, Terminal};
use kit::{Dice, one_of_each};
use model::{Event, Run, Square};
use screen::{HEIGHT, Sight, WIDTH, play};

const RESULTS: &[&str] = &["head #,# length #", "dead at tick #"];

fn words(foods: &[Square]) -> String {
    Vec::from_iter(foods.iter().map(|(x, y)| format!("{x},{y}"))).join(" ")
}

fn check(run: &Run) {
    let rules = [
        (
            Event::BiteAtTheTail,
            "On a tick that eats, the tail stays where it is. So food under the tail is a bite.",
        ),
        (
            Event::BiteOnFood,
            "Food under the body does not save the snake from a bite.",
        ),
        (
            Event::Bite,
            "The head moves on to its own body. Ticks count from 1, and the moves after a death are not played.",
        ),
        (
            Event::Wall,
            "The head would leave the field, whose last column is WIDTH - 1 and last row is HEIGHT - 1. Ticks count from 1, and the moves after a death are not played.",
        ),
        (
            Event::TookTheTail,
            "The head may take the square that the tail leaves on the same tick.",
        ),
        (
            Event::PassedFood,
            "Only the first food that is not yet eaten is on the field.",
        ),
        (
            Event::TurnedBack,
            "A turn back into the snake's own neck is ignored, and the snake still moves on that tick.",
        ),
        (
            Event::Ate,
            "A food is eaten only when the head moves on to it, and on that very tick the snake grows by one.",
        ),
        (
            Event::Moved,
            "On each tick the snake first turns, and then moves. `d` adds 1 to Y, `D` is the same as `d`, and `.` goes straight on.",
        ),
    ];
    let rule = rules.iter().find(|(event, _)| run.events.contains(event));
    let rule = rule.map_or("The head starts on 2,0, and the length at 3.", |it| it.1);
    let (width, height) = (run.size.0.to_string(), run.size.1.to_string());
    let args = ["replay", &width, &height, &words(&run.foods), &run.moves];
    let case = match run.is_dead() {
        _ if run.size.1 > 12 || run.size.0 > 30 => talk::case("A large field.", &args, RESULTS),
        true => talk::case(
            "The snake should die. This is just before, with @ for its head and * for food.",
            &args,
            RESULTS,
        )
        .showing(run.picture()),
        false => talk::case(
            "The snake should end like this, with @ for its head and * for food.",
            &args,
            RESULTS,
        )
        .showing(run.picture()),
    };
    case.note(rule).prints(&run.result(), |_| rule.to_owned());
}

/// Many short games on small fields, in which every tick is one that is `allowed`.
fn games(seed: u64, most_foods: usize, allowed: fn(Event) -> bool) -> Vec<Run> {
    let mut dice = Dice::seeded(seed);
    let mut all = Vec::new();
    for _ in 0..600 {
        let size = (dice.roll(4..=6), dice.roll(4..=5));
        let mut square = |_| (dice.roll(0..=size.0 - 1) as i32, dice.roll(0..=2) as i32);
        let foods = Vec::from_iter((0..most_foods).map(&mut square));
        let mut run = Run::new((size.0 as i32, size.1 as i32), &foods, "");
        for _ in 0..60 {
            let mut next = run.clone();
            next.add(dice.pick(&['l', 'u', 'r', 'd', '.']));
            if next.events.last().copied().is_some_and(allowed) {
                all.push(next.clone());
                if !next.is_dead() {
                    run = next;
                }
            }
        }
    }
    all.sort_by_key(|run| run.moves.len());
    all
}

/// The shortest game for each way that its last two ticks can go, in each direction.
fn check_each_ending(games: Vec<Run>) {
    let ending = |run: &Run| {
        (
            Vec::from_iter(run.events.iter().rev().take(2).copied()),
            run.heading,
        )
    };
    one_of_each(games, ending).iter().for_each(check);
}

#[test]
fn moving() {
    for moves in [
        ".", "", "d", ".d.", "rdr", "ddl.u", "DDL.UR", "l", "du.", "dlr", "ddrud",
    ] {
        check(&Run::new((8, 5), &[], moves));
    }
    let games = games(1, 0, |event| event <= Event::TurnedBack);
    let pair = |run: &Run| {
        (
            run.heading,
            run.moves.chars().last(),
            run.events.last().copied(),
        )
    };
    one_of_each(games, pair).iter().for_each(check);
    check(&Run::new(
        (60, 60),
        &[],
        &(".".repeat(57) + &"d".repeat(59)),
    ));
}

#[test]
fn eating() {
    for (foods, moves) in [
        (&[(3, 0)][..], "."),
        (&[(4, 0)], "."),
        (&[(3, 0)], "..d"),
        (&[(3, 0), (4, 0), (4, 1)], "..d."),
        (&[(3, 1)], "dr"),
        (&[(5, 0), (3, 0)], "...."),
        (&[(2, 0)], "."),
        (&[(1, 0)], "dlu"),
        (&[(3, 0), (3, 0)], ".."),
        (&[(3, 0), (3, 0)], "..d.l..u.r."),
    ] {
        check(&Run::new((8, 5), foods, moves));
    }
    check_each_ending(games(2, 4, |it| {
        it < Event::Wall && it != Event::TookTheTail
    }));
    let row = Vec::from_iter((3..20).map(|x| (x, 0)));
    check(&Run::new((20, 4), &row, &".".repeat(17)));
}

#[test]
fn dying() {
    for (foods, moves) in [
        (&[][..], "u"),
        (&[], "....."),
        (&[], "......"),
        (&[], "d...."),
        (&[], "dl.."),
        (&[], "u.d.."),
        (&[(3, 0), (4, 0)], "..dlu"),
        (&[(3, 0)], ".dlu"),
        (&[(3, 0), (2, 0)], ".dlu"),
        (&[(3, 0), (4, 0), (3, 0)], "..dlu.."),
    ] {
        check(&Run::new((8, 5), foods, moves));
    }
    check(&Run::new((4, 9), &[], "d........"));
    check_each_ending(games(3, 8, |_| true));
}

#[test]
fn bad_input() {
    let refuses = |what: &str, args: [&str; 4], naming: Option<&str>| {
        talk::case(what, &[&["replay"], &args[..]].concat(), RESULTS).refuses(naming);
    };
    let letter = "MOVES has a character that is not one of `lurd.`, in either case.";
    for (moves, number) in [
        ("x", 1),
        ("..d7.", 4),
        (".x.y", 2),
        ("d d", 2),
        ("dr\u{e9}", 3),
    ] {
        refuses(
            letter,
            ["8", "5", "", moves],
            Some(&format!("move {number}")),
        );
    }
    let late = "A bad character is an error anywhere in MOVES, even after a death.";
    refuses(late, ["8", "5", "", "u..........x"], Some("move 12"));
    for side in [
        "3",
        "61",
        "0",
        "-4",
        "wide",
        "",
        "65540",
        "99999999999999999999",
    ] {
        refuses("WIDTH is not 4 to 60.", [side, "5", "", "."], None);
        refuses("HEIGHT is not 4 to 60.", ["8", side, "", "."], None);
    }
    for foods in [
        "3",
        "3,",
        ",0",
        "3,0,0",
        "a,b",
        "3;0",
        "3,0 4",
        "3,-1",
        "3,99999999999999999999",
    ] {
        refuses("A food is not a square.", ["8", "5", foods, "."], None);
    }
    for foods in ["8,0", "0,5", "3,0 7,4 5,7"] {
        refuses(
            "A food is off the field, whose last square is 7,4.",
            ["8", "5", foods, ""],
            None,
        );
    }
    for args in [
        &[][..],
        &["crawl", "8", "5", "", "."],
        &["replay", "8", "5"],
        &["replay", "8", "5", ""],
    ] {
        talk::case(
            "The command is unknown, or an argument is missing.",
            args,
            RESULTS,
        )
        .refuses(None);
    }
    check(&Run::new((4, 4), &[(3, 3), (0, 0)], ".d.."));
    check(&Run::new((60, 60), &[(59, 59)], "d"));
}

#[test]
fn ticking() {
    let sight = Sight::find();
    let slow = "A tick takes ten seconds here, and the key must not wait for it. Wait with \
                `event::poll`, which a key interrupts, and not with `sleep`.";
    let ctrl_c = "In raw mode, Ctrl-C is a key like any other: `c`, with the modifier CONTROL.";
    for (key, why) in [(Key::Letter('q'), slow), (Key::CtrlC, ctrl_c)] {
        play("A key ends the game.", 10_000, "").in_terminal(|terminal| {
            screen::first_head(terminal)?;
            terminal.quits(key, why)
        });
    }
    play(
        "The snake runs into the wall, and then waits for a key.",
        15,
        "",
    )
    .in_terminal(|terminal| {
        sight.runs_to(terminal, WIDTH - 1, 15, &[])?;
        sight.stays(terminal, (WIDTH - 1, 0))?;
        terminal.quits(
            Key::Letter('q'),
            "The game is over, but it must still read keys.",
        )
    });
    for args in ["play 4 4 --tick 1", "play 9 6 --foods 8,5 --tick 5000"] {
        let args = Vec::from_iter(args.split(' '));
        talk::case("This is a right command.", &args, &[]).in_terminal(|terminal| {
            screen::first_head(terminal)?;
            terminal.quits(Key::Letter('q'), "")
        });
    }

    for (what, args) in [
        ("MS is not 1 to 10000.", "play 8 5 --tick 0"),
        ("MS is not 1 to 10000.", "play 8 5 --tick 10001"),
        ("MS is not a number.", "play 8 5 --tick fast"),
        ("--tick is missing.", "play 8 5"),
        ("MS is missing.", "play 8 5 --tick"),
        ("An option is unknown.", "play 8 5 --speed 3 --tick 100"),
        ("WIDTH is not 4 to 60.", "play 3 5 --tick 100"),
        (
            "A food is off the field.",
            "play 8 5 --tick 100 --foods 8,0",
        ),
    ] {
        talk::case(what, &Vec::from_iter(args.split(' ')), &[]).in_terminal(Terminal::refuses);
    }
    let args = ["play", "8", "5", "--tick", "100"];
    let what = |part| format!("Its {part} not a terminal, which `IsTerminal` can find out.");
    if cfg!(unix) {
        for (part, redirection) in [("input is", "< /dev/null"), ("output is", "> /dev/null")] {
            talk::case(what(part), &args, &[]).redirected(redirection, Terminal::refuses);
        }
    }
    talk::case(what("input and its output are"), &args, &[]).refuses(None);
}

#[test]
fn steering() {
    use Key::{Down, Left, Right, Up};

    let sight = Sight::find();
    let what =
        "The check presses → again and again. Keys must neither hurry the ticks nor hold them up.";
    play(what, 120, "").in_terminal(|terminal| sight.runs_to(terminal, 8, 120, &[Right]));

    let bottom = (
        "the bottom row",
        (|(_, y)| y == HEIGHT - 1) as fn(Square) -> bool,
    );
    let left = (
        "the left wall, below the top row",
        (|(x, y)| x == 0 && y > 0) as fn(Square) -> bool,
    );
    let right = (
        "the right wall, below the top row",
        (|(x, y)| x == WIDTH - 1 && y > 0) as fn(Square) -> bool,
    );
    let waits = "Keys wait in a queue, and each tick takes the oldest. So two quick turns both count. \
                 Compare a new key with the last one that waits, if there is one.";
    let same = "A key is dropped if it is the same as the last one that waits, or as the snake's \
                direction when none waits. It must take no tick, and no room in the queue.";
    let opposite = "A key is dropped if it is opposite to the last one that waits, or to the snake's \
                    direction when none waits. It must take no tick, and no room in the queue.";
    for (what, keys, goal, rule) in [
        (
            "↓",
            vec![Down],
            bottom,
            "An arrow turns the snake at the next tick, with no Enter.",
        ),
        ("↓ and ← within one tick", vec![Down, Left], left, waits),
        ("↓ and → within one tick", vec![Down, Right], right, waits),
        (
            "↓ 40 times and then ←, all at once",
            [vec![Down; 40], vec![Left]].concat(),
            left,
            same,
        ),
        (
            "→ 40 times and then ↓, all at once",
            [vec![Right; 40], vec![Down]].concat(),
            bottom,
            same,
        ),
        (
            "↓, then ↑ and ↓ 20 times, and then ←, all at once",
            [vec![Down], [Up, Down].repeat(20), vec![Left]].concat(),
            left,
            opposite,
        ),
        (
            "← and → 20 times, and then ↓, all at once",
            [[Left, Right].repeat(20), vec![Down]].concat(),
            bottom,
            opposite,
        ),
    ] {
        screen::at_two_speeds(
            &format!("At the start, the check presses {what}."),
            |terminal, tick| {
                screen::first_head(terminal)?;
                terminal.press(&keys);
                match sight.reaches(terminal, tick, goal, rule)? {
                    // A wasted tick shows as a lower row. So does a busy machine, where a tick among
                    // the keys can make room in a wrong queue. The slow game tells the two apart.
                    (0, 2..) if tick == screen::QUICK => Err(Fault::new(rule)),
                    _ => Ok(()),
                }
            },
        );
    }
    screen::at_two_speeds(
        "The check presses ↓ and →, and a little later ↑.",
        |terminal, tick| {
            screen::first_head(terminal)?;
            terminal.press(&[Down, Right]);
            sight.reaches(terminal, tick, ("the second row", |(_, y)| y > 0), waits)?;
            terminal.press(&[Up]);
            sight.reaches(
                terminal,
                tick,
                ("the top row again", |(_, y)| y == 0),
                "↑ takes 1 from Y.",
            )?;
            Ok(())
        },
    );
}

#[test]
fn score() {
    let shows = |terminal: &mut Terminal, due, score: usize| {
        let look = |it: &Terminal| Ok(screen::scores(it).contains(&score).then_some(()));
        terminal.expect(due, look, |_| {
            format!("The screen should show `score {score}`: the number of foods eaten, and not the length.")
        })
    };
    let is_over = |it: &Terminal| screen::words(it).contains("game over");
    play("The game has only begun.", 10_000, "3,0").in_terminal(|terminal| {
        shows(terminal, Duration::ZERO, 0)?;
        let is_early = terminal.watch(screen::MOMENT, |it| Ok(is_over(it).then_some(())))?;
        is_early.map_or(Ok(()), |()| {
            Err(Fault::new(
                "The screen says `game over`, but the snake is alive.",
            ))
        })
    });
    let twelve = words(&Vec::from_iter((5..17).map(|x| (x, 0))));
    for (foods, score) in [("4,0 9,0 6,0 20,0", 2), (&twelve, 12)] {
        let what = format!("The snake eats {score} foods, and runs into the wall.");
        play(&what, 5, foods).in_terminal(|terminal| {
            let due = Duration::from_millis(5) * WIDTH.cast_unsigned();
            terminal.expect(
                due,
                |it| Ok(is_over(it).then_some(())),
                |_| "After a death, the screen should show `game over`.".to_owned(),
            )?;
            shows(terminal, Duration::ZERO, score)
        });
    }
}
