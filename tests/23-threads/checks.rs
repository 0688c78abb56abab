//! The checks of lesson 23, one for each exercise. Read them as examples.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use bots::Strategy;
use cards::Dice;
use kit::{case, wait_until};
use table::{Action, Deck, View, play_with};
use threads::{Plan, Tally};

fn tally(wins: u64, rounds: u64) -> Tally {
    Tally { wins, rounds }
}

fn plan(rounds: u64, seed: u64) -> Plan {
    Plan {
        rounds,
        seed,
        table: false,
    }
}

fn basic() -> Strategy {
    Box::new(bots::basic)
}

#[test]
fn margin() {
    let ask = |wins, rounds| {
        case(format!(
            "The margin of {wins} wins in {rounds} rounds, to five decimals:"
        ))
        .yours(format!("{:.5}", tally(wins, rounds).margin()))
    };
    ask(50, 100)
        .mistake("0.05000", "Multiply by 1.96.")
        .mistake("0.00490", "Take the square root, with `.sqrt()`.")
        .mistake(
            "0.00980",
            "Divide by the rounds before you take the square root.",
        )
        .mistake("0.07000", "The 1.96 is outside the square root.")
        .expect("0.09800");
    ask(2000, 10_000).expect("0.00784");
    ask(4_000_000_000, 10_000_000_000).expect("0.00001");

    let narrowing = case("The same rate, from more and more rounds:");
    let line = |rounds: u64| format!("{rounds:9} rounds: {}\n", tally(rounds * 41 / 100, rounds));
    narrowing
        .text([100, 10_000, 1_000_000].map(line).concat())
        .snapshot("narrowing");
}

#[test]
fn clearly_beats() {
    let ask = |one: Tally, other: Tally| {
        case(format!("Does {one} clearly beat {other}?")).yours(one.clearly_beats(other))
    };
    ask(tally(4300, 10_000), tally(3800, 10_000)).expect(true);
    ask(tally(4130, 10_000), tally(4100, 10_000))
        .note(
            "It won more, but two runs of one strategy often differ by that much. Do not \
             believe noise.",
        )
        .expect(false);
    ask(tally(3800, 10_000), tally(4300, 10_000))
        .note("It is clearly different, but it is worse.")
        .expect(false);
    ask(tally(4220, 10_000), tally(4100, 10_000))
        .note("Both rates are uncertain, so both margins count.")
        .expect(false);
    ask(tally(4260, 10_000), tally(4100, 10_000))
        .note("Adding the margins is too careful. Add their squares, and take the square root.")
        .expect(true);
    ask(tally(600, 1000), tally(4100, 10_000))
        .note("Compare the rates, and not the wins.")
        .expect(true);
    ask(tally(50, 100), tally(410_000, 1_000_000)).expect(false);
    ask(tally(500_000, 1_000_000), tally(41, 100))
        .note("The other rate is very uncertain. Each tally has a margin of its own.")
        .expect(false);
    ask(tally(41, 100), tally(41, 100)).expect(false);
    ask(tally(100, 100), tally(100, 100))
        .note("Both margins are 0, and so is the difference. It must be larger, and not equal.")
        .expect(false);
}

#[test]
fn play_block() {
    // For each round: the player's first cards, and how many cards were in play since the shuffle.
    let watch = |plan, block| {
        let seen = Rc::new(RefCell::new(Vec::new()));
        let diary = seen.clone();
        let mut stand: Strategy = Box::new(move |view: &View| {
            diary
                .borrow_mut()
                .push((view.hand.to_vec(), view.unseen().len() + 3));
            Action::Stand
        });
        (threads::play_block(plan, block, &mut stand), seen.take())
    };
    for (block, rounds) in [(0, 1000), (2, 30)] {
        let playing = case(format!(
            "Block {block} of a plan of 2,030 rounds. Its `rounds`, and the rounds really played:"
        ));
        let (tally, seen) = watch(plan(2030, 1), block);
        playing
            .yours((tally.rounds, seen.len() as u64))
            .note("`plan.rounds_in(block)` says how many rounds a block has.")
            .expect((rounds, rounds));
        case("A block of a plan in which `table` is false:").require(
            seen.iter().all(|(_, cards)| *cards == 52),
            "The deck ran down. Such a plan wants it reshuffled before every round.",
        );
    }
    let playing = case("A block of a plan in which `table` is true:");
    let (_, seen) = watch(
        Plan {
            table: true,
            ..plan(30, 1)
        },
        0,
    );
    playing.require(
        seen.iter().any(|(_, cards)| *cards < 52),
        "The deck never ran down.",
    );

    let [first, again, next_block, next_seed] = [(1, 0), (1, 0), (1, 1), (2, 0)]
        .map(|(seed, block)| watch(plan(block * 1000 + 20, seed), block).1);
    case("The same block, played twice:").require(
        first == again,
        "The cards differ. Take every shuffle from the plan's seed.",
    );
    case("Blocks 0 and 1 of one plan:").require(
        first != next_block,
        "They were dealt the same cards, so the second tells us nothing new. Use `Dice::stream`.",
    );
    case("Block 0 with two different seeds:").require(
        first != next_seed,
        "They were dealt the same cards. Use the plan's seed.",
    );
    case("Block 1 of seed 1, and block 0 of seed 2:").require(
        next_block != next_seed,
        "They were dealt the same cards. `Dice::stream` mixes the two numbers better than + does.",
    );

    let dealt_by = |dice| {
        let hand = Rc::new(RefCell::new(Vec::new()));
        let diary = hand.clone();
        let mut stand: Strategy = Box::new(move |view: &View| {
            diary.replace(view.hand.to_vec());
            Action::Stand
        });
        play_with(&mut Deck::new(dice), &mut stand);
        hand.take()
    };
    let playing = case("The first hand of block 2, with seed 7, when `table` is true:");
    let at_table = Plan {
        table: true,
        ..plan(2001, 7)
    };
    playing
        .yours(cards::names(&watch(at_table, 2).1[0].0))
        .mistake(
            cards::names(&dealt_by(Dice::stream(2, 7))),
            "`Dice::stream` takes the seed first, and then the block.",
        )
        .note("The dice are `Dice::stream(plan.seed, block)`, and a new deck is shuffled already.")
        .expect(cards::names(&dealt_by(Dice::stream(7, 2))));

    let playing = case("`basic` plays a block of 1,000 rounds, and should win about 410.");
    let wins = threads::play_block(plan(1000, 23), 0, &mut basic()).wins;
    playing.require(
        wins.abs_diff(410) < 70,
        format!("It won {wins}. Count the rounds whose outcome is `Outcome::Win`."),
    );
}

/// How long one thread waits for another to do its part.
const PATIENCE: Duration = Duration::from_secs(2);

#[test]
fn simulate() {
    let plan = plan(4100, 23);
    let blocks: Vec<_> = (0..5)
        .map(|block| (block, threads::play_block(plan, block, &mut basic())))
        .collect();
    let sum = tally(blocks.iter().map(|(_, tally)| tally.wins).sum(), 4100);
    for threads in [1, 2, 7] {
        let simulating = case(format!(
            "4,100 rounds, which are blocks 0 to 4, with threads = {threads}:"
        ));
        let mut reports = Vec::new();
        let answer = threads::simulate(plan, threads, &basic, |block, tally| {
            reports.push((block, tally))
        });
        reports.sort_by_key(|&(block, _)| block);
        simulating
            .yours(reports.iter().map(|&(block, _)| block).collect::<Vec<_>>())
            .note(
                "These are the blocks that were reported. Each must be played exactly once, \
                 or the result depends on the number of threads.",
            )
            .expect([0, 1, 2, 3, 4]);
        simulating.require(
            reports == blocks,
            "A block's tally is not what `play_block` gives for that plan and that number.",
        );
        simulating.yours(answer).expect(sum);
    }

    let simulating = case("Six blocks, with threads = 2:");
    let started = Arc::new(Mutex::new(HashSet::new()));
    let alone = Arc::new(Mutex::new(false));
    let meeting = || -> Strategy {
        let (started, alone) = (started.clone(), alone.clone());
        Box::new(move |_: &View| {
            let is_new = started.lock().unwrap().insert(thread::current().id());
            if is_new && !wait_until(PATIENCE, || started.lock().unwrap().len() >= 2) {
                *alone.lock().unwrap() = true;
            }
            Action::Stand
        })
    };
    threads::simulate(
        Plan {
            rounds: 5001,
            ..plan
        },
        2,
        &meeting,
        |_, _| {},
    );
    simulating.require_in_time(
        !*alone.lock().unwrap(),
        "The blocks were played one after the other. Give every thread some of them, and \
         start all the threads before you wait for any.",
    );

    let used = started.lock().unwrap().len();
    simulating.require(
        used <= 2,
        format!(
            "The blocks were played on {used} threads. Start only `threads` of them, and let \
             each play several blocks."
        ),
    );
    let simulating = case("Two blocks, with threads = 1:");
    let reported = Arc::new(Mutex::new(false));
    let (late, rounds) = (Arc::new(Mutex::new(false)), Arc::new(AtomicU32::new(0)));
    let patient = || -> Strategy {
        let (reported, late, rounds) = (reported.clone(), late.clone(), rounds.clone());
        Box::new(move |_: &View| {
            if rounds.fetch_add(1, Ordering::Relaxed) == 1000
                && !wait_until(PATIENCE, || *reported.lock().unwrap())
            {
                *late.lock().unwrap() = true;
            }
            Action::Stand
        })
    };
    threads::simulate(
        Plan {
            rounds: 1001,
            ..plan
        },
        1,
        &patient,
        |_, _| *reported.lock().unwrap() = true,
    );
    simulating.require_in_time(
        !*late.lock().unwrap(),
        "The first block was not reported until the end, so a progress bar would \
         never move. Read the channel inside the scope.",
    );
}
