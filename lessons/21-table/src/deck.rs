//! The cards that have not been dealt yet.

use cards::{Card, Dice, full_deck, shuffle};

/// The most cards that one round can use.
pub const MOST_IN_A_ROUND: usize = 16;

/// One deck, which runs down from round to round.
#[derive(Clone, Debug)]
pub struct Deck {
    cards: Vec<Card>,
    /// How many of them have been dealt.
    dealt: usize,
    dice: Dice,
}

impl Deck {
    // Exercise 5: this code has a bug. Find it and fix it.
    /// Reshuffles if fewer cards remain than a round can use. Returns whether it did.
    pub fn prepare(&mut self) -> bool {
        let is_short = self.remaining().len() < 4;
        if is_short {
            self.reshuffle();
        }
        is_short
    }

    /// 52 shuffled cards.
    pub fn new(dice: Dice) -> Self {
        let mut deck = Self {
            cards: Vec::new(),
            dealt: 0,
            dice,
        };
        deck.reshuffle();
        deck
    }

    /// Exactly these cards, to be drawn in this order.
    pub fn stacked(cards: &[Card]) -> Self {
        Self {
            cards: cards.to_vec(),
            dealt: 0,
            dice: Dice::new(0),
        }
    }

    /// Gathers all 52 cards, and shuffles them.
    pub fn reshuffle(&mut self) {
        (self.cards, self.dealt) = (full_deck(), 0);
        shuffle(&mut self.cards, &mut self.dice);
    }

    /// The cards that are left, in the order in which they will be drawn.
    pub fn remaining(&self) -> &[Card] {
        &self.cards[self.dealt..]
    }

    /// Takes the next card.
    ///
    /// # Panics
    ///
    /// If there is none. That cannot happen in a round that began with `prepare`.
    #[track_caller]
    pub fn draw(&mut self) -> Card {
        let card = *self
            .remaining()
            .first()
            .expect("the deck ran out in the middle of a round");
        self.dealt += 1;
        card
    }
}
