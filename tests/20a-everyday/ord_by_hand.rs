use super::Card;
use super::Suit::{Clubs, Diamonds, Hearts, Spades};
use kit::case;

/// Every card, from the lowest to the highest.
fn deck() -> Vec<Card> {
    let of_rank = |rank| [Clubs, Diamonds, Hearts, Spades].map(|suit| Card { rank, suit });
    (2..=13).chain([1]).flat_map(of_rank).collect()
}

#[test]
fn ord_by_hand() {
    let deck = deck();
    for (a_place, a) in deck.iter().enumerate() {
        for (b_place, b) in deck.iter().enumerate() {
            let expected = a_place.cmp(&b_place);
            let rule = match (a.rank, b.rank) {
                _ if a_place == b_place => "A card is equal to itself.",
                (one, other) if one == other => {
                    "The ranks are the same, so the higher suit wins. `cmp` may say `Equal` only \
                     when `==` is true."
                }
                (1, _) | (_, 1) => {
                    "An ace beats every other rank, even a king. Its field holds only 1, so this \
                     takes a `cmp` of your own, which counts it as more."
                }
                _ => "The higher rank wins, whatever the suits are.",
            };
            let comparing = |how| {
                case(format!("{how}, for these cards:")).showing(format!("a = {a:?}\nb = {b:?}"))
            };
            comparing("a.cmp(&b)")
                .yours(Ord::cmp(a, b))
                .note(rule)
                .expect(expected);
            comparing("a.partial_cmp(&b)")
                .yours(PartialOrd::partial_cmp(a, b))
                .note(
                    "`cmp` is right, but `<` goes through `partial_cmp`, which disagrees. Do not \
                     derive `PartialOrd`: write one that only calls `cmp`.",
                )
                .expect(Some(expected));
            comparing("a == b")
                .yours(a == b)
                .note("Two cards are equal only if they have the same rank and the same suit.")
                .expect(expected.is_eq());
        }
    }
}
