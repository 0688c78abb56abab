//! A bot's visit to one of the four tables.

use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use arena::{Table, bet_message, draw_message, read_action, read_bet};
use table::{Account, Chips, Deck, play_round};

use crate::guard::ask;

/// Plays one round for a bot. Returns `None` if no more can be played: the bot has no chips, or
/// more than can be counted.
pub fn contest(
    bot: &mut Command,
    table: Table,
    limit: Duration,
    account: Account,
    deck: &mut Deck,
) -> Result<Option<Account>> {
    if account.chips == Chips(0) {
        return Ok(None);
    }
    let mut play = || {
        let wanted = ask(bot, &bet_message(table, &account), limit, |said| {
            read_bet(said).ok_or("a whole number from 0")
        })?;
        let finished = play_round(deck, |round, deck| {
            let message = draw_message(table, &account, round, deck);
            ask(bot, &message, limit, |said| {
                read_action(said).ok_or("HIT or STAND")
            })
        })?;
        anyhow::Ok(account.after(account.stake(wanted), finished.outcome()))
    };
    play().with_context(|| format!("round {}", account.rounds + 1))
}
