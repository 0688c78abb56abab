//! Given: a person at the table.

use std::convert::Infallible;

use cards::{Card, describe, names};
use input_loop::{Console, narrow};

use crate::{Account, Action, Chips, Deck, Outcome, Playing, play_round};

/// Plays until the person quits or has no chips. The last line is for scripts: `chips 120`.
pub fn sit_down(mut account: Account, deck: &mut Deck, console: &mut Console) -> Account {
    console.say("Come closer to 21 than the dealer, without going over. The dealer wins a tie.");
    while one_round(&mut account, deck, console).is_some() {}
    console.say(&format!(
        "\nYou won {} of {}.\nchips {}",
        account.wins, account.rounds, account.chips
    ));
    account
}

/// `None` when the visit is over.
fn one_round(account: &mut Account, deck: &mut Deck, console: &mut Console) -> Option<()> {
    if account.chips == Chips(0) {
        console.say("You have no chips left.");
        return None;
    }
    if deck.prepare() {
        console.say("\nThe dealer shuffles all the cards again.");
    }
    let stake = ask_stake(account, console)?;
    let mut is_staying = true;
    let Ok(finished) = play_round(deck, |round, _| {
        let action = ask_action(round, console);
        is_staying = action.is_some();
        // A bet cannot be taken back, so leaving counts as standing.
        Ok::<_, Infallible>(action.unwrap_or(Action::Stand))
    });
    let outcome = finished.outcome();
    let verb = if outcome == Outcome::Win {
        "win"
    } else {
        "lose"
    };
    console.say(&format!(
        "{}\n{}\nYou {verb} {stake}.",
        row("You", &finished.hand),
        row("Dealer", &finished.dealer)
    ));
    let Some(after) = account.after(stake, outcome) else {
        console.say("The table cannot count so many chips, and closes.");
        return None;
    };
    *account = after;
    is_staying.then_some(())
}

fn row(who: &str, cards: &[Card]) -> String {
    format!("  {who:8}{:16} {}", names(cards), describe(cards))
}

fn ask_stake(account: &Account, console: &mut Console) -> Option<Chips> {
    let most = account.stake(account.max_bet);
    console.say(&format!("\nYour chips: {}", account.chips));
    loop {
        let answer = ask(console, &format!("Bet up to {most}, or quit: "))?;
        match answer.parse().map(Chips) {
            Ok(wanted) if wanted <= most => return Some(wanted),
            _ => console.say(&format!("A bet is a whole number from 0 to {most}.")),
        }
    }
}

fn ask_action(round: &Playing, console: &mut Console) -> Option<Action> {
    console.say(&format!(
        "{}, against {}",
        row("You", round.hand()),
        describe(&[round.shown()])
    ));
    loop {
        match ask(console, "Hit or stand (h, s): ")?.as_str() {
            "h" | "hit" => return Some(Action::Hit),
            "s" | "stand" => return Some(Action::Stand),
            _ => console.say("Type h to take a card, or s to take no more."),
        }
    }
}

/// `None` means that the person wants to leave.
fn ask(console: &mut Console, prompt: &str) -> Option<String> {
    let answer = narrow(&console.ask(prompt)?).trim().to_lowercase();
    (answer != "quit" && answer != "q").then_some(answer)
}
