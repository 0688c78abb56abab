//! Given: plays one round, for anybody who can say hit or stand.

use std::convert::Infallible;

use cards::{Card, Total};

use crate::{AfterHit, Deck, Finished, Playing};

/// The only two things that a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Take a card.
    Hit,
    /// Take no more.
    Stand,
}

/// What a fair player knows.
#[derive(Clone, Copy)]
pub struct View<'a> {
    /// The player's own cards.
    pub hand: &'a [Card],
    /// The dealer's card that lies face up.
    pub shown: Card,
    hidden: Option<Card>,
    deck: &'a [Card],
}

impl<'a> View<'a> {
    /// A view in which `unseen` are the deck and the dealer's hidden card, in any order.
    pub fn new(hand: &'a [Card], shown: Card, unseen: &'a [Card]) -> Self {
        Self {
            hand,
            shown,
            hidden: None,
            deck: unseen,
        }
    }

    /// The total of the player's cards.
    pub fn total(&self) -> Total {
        Total::of(self.hand)
    }

    /// Every card that has not been seen since the last shuffle, the dealer's hidden one too.
    /// They are sorted, so they tell no more than a player with a good memory knows.
    pub fn unseen(&self) -> Vec<Card> {
        let mut cards: Vec<_> = self.deck.iter().copied().chain(self.hidden).collect();
        cards.sort();
        cards
    }
}

/// Plays one round. `decide` can see everything, and an error from it abandons the round.
pub fn play_round<E>(
    deck: &mut Deck,
    mut decide: impl FnMut(&Playing, &Deck) -> Result<Action, E>,
) -> Result<Finished, E> {
    deck.prepare();
    let mut round = Playing::deal(deck);
    while decide(&round, deck)? == Action::Hit {
        match round.hit(deck) {
            AfterHit::Playing(next) => round = next,
            AfterHit::Bust(finished) => return Ok(finished),
        }
    }
    Ok(round.stand(deck))
}

/// Plays one round with a strategy, which sees only what a fair player sees.
pub fn play_with(deck: &mut Deck, strategy: &mut impl FnMut(&View) -> Action) -> Finished {
    let Ok(finished) = play_round(deck, |round, deck| {
        let (hand, shown, hidden) = (round.hand(), round.shown(), Some(round.hidden()));
        Ok::<_, Infallible>(strategy(&View {
            hand,
            shown,
            hidden,
            deck: deck.remaining(),
        }))
    });
    finished
}
