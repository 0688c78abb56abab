//! What each command does, from its options to its last line.

use std::io::{self, Read};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use arena::command_for;
use bots::Strategy;
use cards::{Dice, any_seed};
use input_loop::Console;
use odds::{best_chart, win_chance};
use table::{Account, Chips, Deck, sit_down};
use threads::{Curve, Plan, cores, simulate};
use toolbox::progress_bar;

use crate::contest::contest;
use crate::options::{Arena, Command, Simulation, Stakes};
use crate::{Options, Question, answer};

/// In bytes. The arena's longest has about 200.
const LONGEST_MESSAGE: u64 = 10_000;

/// Does what the command line asks.
pub fn run(options: Options) -> Result<()> {
    let console = &mut Console::terminal();
    match options.command.unwrap_or(Command::Play(options.play)) {
        Command::Play(stakes) => {
            let (account, mut deck) = begin(&stakes, console);
            sit_down(account, &mut deck, console);
        }
        Command::Odds { strategy } => run_odds(&strategy, console),
        Command::Chart => console.say(best_chart().trim_end()),
        Command::Simulate(simulation) => run_simulation(&simulation, console)?,
        Command::Arena(arena) => run_arena(&arena, console)?,
        Command::Bot { name } => {
            let question = read_question().context("standard input")?;
            console.say(&answer(&name, &question)?);
        }
    }
    Ok(console.finish()?)
}

fn run_odds(name: &str, console: &mut Console) {
    if name == "counter" {
        console.say(
            "From a fresh deck, counter plays as optimal does. \
             To see it count, simulate it with --table.",
        );
    }
    let chance = win_chance(strategy(if name == "counter" { "optimal" } else { name }));
    let loss = 100.0 * (1.0 - 2.0 * chance);
    console.say(&format!(
        "Of every 100 chips that {name} bets, it loses {loss:.1}.\nwin {chance:.6}"
    ));
}

fn read_question() -> Result<Question> {
    let mut message = String::new();
    let mut input = io::stdin().take(LONGEST_MESSAGE + 1);
    ensure!(
        input.read_to_string(&mut message)? as u64 <= LONGEST_MESSAGE,
        "a message may have at most {LONGEST_MESSAGE} bytes"
    );
    Question::read(&message)
}

fn strategy(name: &str) -> Strategy {
    odds::by_name(name).expect("clap accepts only the NAMES")
}

fn seed(given: Option<u64>, console: &mut Console) -> u64 {
    let seed = given.unwrap_or_else(any_seed);
    console.say(&format!("The seed is {seed}."));
    seed
}

fn begin(stakes: &Stakes, console: &mut Console) -> (Account, Deck) {
    let deck = Deck::new(Dice::new(seed(stakes.seed, console)));
    (
        Account::new(Chips(stakes.chips), Chips(stakes.max_bet)),
        deck,
    )
}

fn run_simulation(options: &Simulation, console: &mut Console) -> Result<()> {
    let name = &options.strategy;
    let cannot_write = |file: &std::path::Path| format!("cannot write {}", file.display());
    if let Some(file) = &options.plot {
        // Better to hear of it now than after a long wait. This changes nothing that is in the file.
        fs::File::options()
            .append(true)
            .create(true)
            .open(file)
            .with_context(|| cannot_write(file))?;
    }
    let plan = Plan {
        rounds: options.rounds,
        seed: seed(options.seed, console),
        table: options.table,
    };
    let (bar, mut curve) = (progress_bar(plan.rounds), Curve::new(plan));
    let threads = options.threads.map_or_else(cores, usize::from);
    let tally = simulate(plan, threads, &|| strategy(name), |block, tally| {
        bar.inc(tally.rounds);
        curve.record(block, tally);
    });
    drop(bar);
    let (wins, rounds, rate) = (tally.wins, tally.rounds, tally.rate());
    let trust = match wins.min(rounds - wins) {
        ..10 => String::from("That is too few to tell much."),
        _ => format!("With 95% confidence, its chance is {tally}."),
    };
    console.say(&format!(
        "{name} won {wins} of {rounds}. {trust}\nwin {rate:.6}"
    ));
    match &options.plot {
        Some(file) => fs::write(file, curve.svg(name)).with_context(|| cannot_write(file)),
        None => Ok(()),
    }
}

fn run_arena(options: &Arena, console: &mut Console) -> Result<()> {
    let mut bot = match (&options.bot, options.command.split_first()) {
        (Some(name), _) => {
            let this =
                env::current_exe().context("cannot find this program, to start it as a bot")?;
            command_for(&this.to_string_lossy(), &["bot".to_owned(), name.clone()])
        }
        (None, words) => words
            .map(|(program, args)| command_for(program, args))
            .context("no bot was given")?,
    };
    let limit = Duration::from_millis(options.time_limit);
    let (mut account, mut deck) = begin(&options.stakes, console);
    let bar = progress_bar(options.rounds);
    while account.rounds < options.rounds
        && let Some(after) = contest(&mut bot, options.table, limit, account, &mut deck)?
    {
        account = after;
        bar.inc(1);
    }
    drop(bar);
    if account.chips == Chips(0) {
        console.say("The bot has no chips left.");
    } else if account.rounds < options.rounds {
        console.say("The table cannot count so many chips, and closes.");
    }
    console.say(&format!(
        "The bot won {} of {}.\nchips {}",
        account.wins, account.rounds, account.chips
    ));
    Ok(())
}
