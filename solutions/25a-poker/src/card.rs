//! Cards, and how they are written.

use std::str::FromStr;

use thiserror::Error;

const RANKS: &str = "23456789TJQKA";
const SUITS: &str = "CDHS";

/// Why some text is not the cards that were wanted.
#[derive(Debug, Error, PartialEq)]
pub enum Error {
    /// The text is not a rank.
    #[error("{0:?} is not one of the ranks {RANKS}")]
    Rank(String),
    /// The text is not a card.
    #[error("{0:?} is not a card: write a rank from {RANKS}, and a suit from {SUITS}")]
    Card(String),
    /// This card is in the hand twice.
    #[error("{0} is there twice")]
    Twice(String),
    /// So many cards were wanted, and so many were found.
    #[error("a hand here has {0} cards, and this has {1}")]
    Count(usize, usize),
}

/// A rank. The two is the lowest, and the ace is the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(pub(crate) usize);

impl Rank {
    pub(crate) const FIVE: Self = Self(3);
    pub(crate) const ACE: Self = Self(12);

    fn from_letter(letter: char) -> Option<Self> {
        RANKS.find(letter.to_ascii_uppercase()).map(Self)
    }
}

impl FromStr for Rank {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let rank = text.parse().ok().and_then(Self::from_letter);
        rank.ok_or_else(|| Error::Rank(text.to_string()))
    }
}

/// One of the 52 cards. It has no order, because suits have none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Card {
    pub(crate) rank: Rank,
    pub(crate) suit: char,
}

impl Card {
    /// The cards of the rank `lowest` and above.
    pub(crate) fn deck(lowest: Rank) -> Vec<Self> {
        let ranks = (lowest.0..RANKS.len()).map(Rank);
        let cards = ranks.flat_map(|rank| SUITS.chars().map(move |suit| Self { rank, suit }));
        cards.collect()
    }
}

impl FromStr for Card {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let letters: Vec<char> = text.to_ascii_uppercase().chars().collect();
        let card = match letters[..] {
            [rank, suit] if SUITS.contains(suit) => {
                Rank::from_letter(rank).map(|rank| Self { rank, suit })
            }
            _ => None,
        };
        card.ok_or_else(|| Error::Card(text.to_string()))
    }
}

/// Reads exactly `N` different cards, with spaces between them.
pub fn read_cards<const N: usize>(text: &str) -> Result<[Card; N], Error> {
    let mut cards = Vec::new();
    for word in text.split_whitespace() {
        let card = word.parse()?;
        if cards.contains(&card) {
            return Err(Error::Twice(word.to_string()));
        }
        cards.push(card);
    }
    let found = cards.len();
    cards.try_into().map_err(|_| Error::Count(N, found))
}

#[test]
fn a_card_in_two_spellings_is_there_twice() {
    let error = Error::Twice("as".to_string());
    assert_eq!(read_cards::<2>("AS as"), Err(error));
}
