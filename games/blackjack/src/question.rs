//! The arena's message, as a bot reads it.

use anyhow::{Context, Result, bail, ensure};
use cards::{Card, Total};
use table::Chips;

/// What a bot is asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// How much to bet.
    Bet {
        /// What the bot holds.
        chips: Chips,
        /// Its wins in a row. At the blind table, this is 0.
        streak: u64,
    },
    /// Whether to hit or stand.
    Draw {
        /// Line 1.
        hand: Vec<Card>,
        /// Line 5, if there is one.
        dealer: Vec<Card>,
        /// Line 6, if there is one.
        rest: Option<Vec<Card>>,
    },
}

impl Question {
    /// Reads a message from any of the four tables. Cards may be from 1 to 13.
    pub fn read(message: &str) -> Result<Self> {
        let mut lines = Vec::new();
        for (number, line) in (1..).zip(message.trim_start_matches('\u{feff}').trim().lines()) {
            let numbers: Result<Vec<u64>, _> = line.split_whitespace().map(str::parse).collect();
            lines.push(
                numbers
                    .ok()
                    .with_context(|| format!("line {number} must hold only whole numbers"))?,
            );
        }
        let cards = |number: usize| -> Result<Vec<Card>> {
            let ranks = lines.get(number - 1).map_or(&[][..], Vec::as_slice);
            let cards: Option<Vec<_>> = ranks
                .iter()
                .map(|&rank| Card::new(rank.try_into().ok()?))
                .collect();
            let cards = cards.filter(|cards| cards.len() <= 52);
            cards.with_context(|| {
                format!("line {number} must hold at most 52 cards, each from 1 to 13")
            })
        };
        match lines.first().map(Vec::as_slice) {
            Some(&[0, chips]) => {
                let streak = lines
                    .get(2)
                    .and_then(|line| line.first())
                    .copied()
                    .unwrap_or(0);
                Ok(Self::Bet {
                    chips: Chips(chips),
                    streak,
                })
            }
            Some(&[first, ..]) if first > 0 => {
                let (hand, dealer) = (cards(1)?, cards(5)?);
                ensure!(
                    !Total::of(&hand).is_bust(),
                    "line 1 is a hand that is bust already"
                );
                let rest = (lines.len() >= 6).then(|| cards(6)).transpose()?;
                Ok(Self::Draw { hand, dealer, rest })
            }
            _ => bail!("line 1 must be 0 and the chips, or the cards of a hand"),
        }
    }
}
