//! One round. Each of its stages is a type, which has only the methods that the rules allow then.

use cards::{Card, Total};

use crate::Deck;

// ANCHOR: stages
/// A round in which the player is still deciding.
#[derive(Debug)]
pub struct Playing {
    hand: Vec<Card>,
    /// The first card is shown, and the second is hidden.
    dealer: Vec<Card>,
}

/// A round that is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    /// The player's cards.
    pub hand: Vec<Card>,
    /// The dealer's cards.
    pub dealer: Vec<Card>,
}

/// What taking a card leads to.
#[derive(Debug)]
pub enum AfterHit {
    /// The player has 21 or less, and decides again.
    Playing(Playing),
    /// The player is over 21.
    Bust(Finished),
}
// ANCHOR_END: stages

/// How a round ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The player gains the stake.
    Win,
    /// The player loses the stake.
    Loss,
}

impl Playing {
    // ANCHOR: hit
    /// The player takes one card. If that is too many, the round is over, and the dealer draws
    /// nothing.
    pub fn hit(mut self, deck: &mut Deck) -> AfterHit {
        self.hand.push(deck.draw());
        if Total::of(&self.hand).is_bust() {
            AfterHit::Bust(Finished {
                hand: self.hand,
                dealer: self.dealer,
            })
        } else {
            AfterHit::Playing(self)
        }
    }
    // ANCHOR_END: hit

    // ANCHOR: stand
    /// The player takes no more. The dealer draws until they have 17 points or more, hard or soft.
    pub fn stand(mut self, deck: &mut Deck) -> Finished {
        while Total::of(&self.dealer).points() < 17 {
            self.dealer.push(deck.draw());
        }
        Finished {
            hand: self.hand,
            dealer: self.dealer,
        }
    }
    // ANCHOR_END: stand

    /// Deals two cards to the player, and then two to the dealer. Call `deck.prepare()` first.
    pub fn deal(deck: &mut Deck) -> Self {
        let mut two_cards = || {
            // With room to spare, most hands never have to grow.
            let mut cards = Vec::with_capacity(8);
            cards.extend([deck.draw(), deck.draw()]);
            cards
        };
        Self {
            hand: two_cards(),
            dealer: two_cards(),
        }
    }

    /// The player's cards.
    pub fn hand(&self) -> &[Card] {
        &self.hand
    }

    /// The dealer's card that lies face up.
    pub fn shown(&self) -> Card {
        self.dealer[0]
    }

    /// The dealer's card that lies face down. A fair player is not told.
    pub fn hidden(&self) -> Card {
        self.dealer[1]
    }
}

impl Finished {
    // ANCHOR: outcome
    /// A bust player loses. Otherwise the player wins if the dealer is bust, or has fewer points.
    pub fn outcome(&self) -> Outcome {
        match (Total::of(&self.hand), Total::of(&self.dealer)) {
            (player, _) if player.is_bust() => Outcome::Loss,
            (_, dealer) if dealer.is_bust() => Outcome::Win,
            (player, dealer) if player.points() > dealer.points() => Outcome::Win,
            _ => Outcome::Loss,
        }
    }
    // ANCHOR_END: outcome
}
