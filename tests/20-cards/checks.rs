//! The checks of lesson 20, one for each exercise. Read them as examples.

use std::collections::BTreeMap;

use cards::{Card, Dice, Total, full_deck, hand, names};
use kit::case;

const VALUES: [u32; 13] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10];

fn total(low: u32, has_ace: bool) -> Total {
    Total { low, has_ace }
}

#[test]
fn value() {
    for (card, value) in hand("A 2 3 4 5 6 7 8 9 10 J Q K").into_iter().zip(VALUES) {
        case(format!("The value of {card}:"))
            .yours(card.value())
            .mistake_if(
                |_| card == Card::ACE,
                "Here an ace counts 1. Only a whole hand can say whether it may count 11.",
            )
            .mistake(
                u32::from(card.rank()),
                "That is its rank. A jack, a queen and a king all count 10.",
            )
            .expect(value);
    }
}

#[test]
fn add() {
    let ask =
        |before: Total, card| case(format!("{before:?} + {card}")).yours(before + hand(card)[0]);
    ask(total(5, false), "7").expect(total(12, false));
    ask(total(5, false), "K")
        .mistake(total(18, false), "Add the card's value, not its rank.")
        .expect(total(15, false));
    ask(total(5, false), "A").expect(total(6, true));
    ask(total(6, true), "9")
        .mistake(
            total(15, false),
            "The ace that was in the hand is still there.",
        )
        .expect(total(15, true));
    ask(total(1, true), "A").expect(total(2, true));
    ask(total(20, false), "10").expect(total(30, false));
    ask(total(15, false), "A")
        .note("`has_ace` says that the hand holds an ace, even one that must count 1.")
        .expect(total(16, true));
    ask(total(15, true), "K")
        .note("An ace stays in the hand, even when the hand is bust.")
        .expect(total(25, true));
}

#[test]
fn points() {
    let ask = |cards: &[Card]| {
        case(format!("The points of {}:", names(cards))).yours(Total::of(cards).points())
    };
    ask(&hand("10 7")).expect(17);
    ask(&hand("5 4")).note("There is no ace here.").expect(9);
    ask(&hand("A 7"))
        .mistake(
            19,
            "The ace is in `low` already, as 1. To make it 11, add 10.",
        )
        .expect(18);
    ask(&hand("A K"))
        .mistake(11, "21 is not over 21.")
        .expect(21);
    ask(&hand("A 7 5"))
        .mistake(23, "That is over 21, so the ace must count 1.")
        .expect(13);
    ask(&hand("A A A A"))
        .note("Two aces as 11 would be 22. So one ace counts 11, and the others count 1.")
        .expect(14);
    ask(&hand("K Q 5"))
        .note("A hand that is bust still has its points.")
        .expect(25);

    let mut dice = kit::Dice::seeded(20);
    for _ in 0..200 {
        let cards: Vec<_> = (0..dice.roll(1..=6))
            .map(|_| dice.pick(&hand("A A A 2 3 4 5 6 7 9 K")))
            .collect();
        let low: u32 = cards
            .iter()
            .map(|card| VALUES[usize::from(card.rank()) - 1])
            .sum();
        let aces = cards.iter().filter(|&&card| card == Card::ACE).count() as u32;
        let counts = (0..=aces).map(|high| low + 10 * high);
        ask(&cards).expect(counts.filter(|&count| count <= 21).max().unwrap_or(low));
    }
}

#[test]
fn describe() {
    let ask = |cards: &str| {
        case(format!("Describing the hand [{cards}]:")).yours(cards::describe(&hand(cards)))
    };
    ask("").expect("no cards");
    ask("K")
        .mistake("13 showing", "Print the card itself, with {}.")
        .expect("K showing");
    ask("10 2").expect("hard 12");
    ask("A 7").expect("soft 18");
    ask("A K")
        .mistake(
            "soft 21",
            "The first arm that fits is used, so the special case must come first.",
        )
        .expect("blackjack");
    for cards in ["K A", "10 A", "A 10", "Q A", "A J"] {
        ask(cards)
            .note("Any two cards that make 21 are a blackjack, in either order.")
            .expect("blackjack");
    }
    ask("A 5 5")
        .mistake("blackjack", "A blackjack has exactly two cards.")
        .expect("soft 21");
    ask("7 7 7")
        .mistake("blackjack", "A blackjack has exactly two cards.")
        .expect("hard 21");
    ask("K Q")
        .note("Two cards are a blackjack only if they make 21.")
        .expect("hard 20");
    ask("K 9 5")
        .mistake("hard 24", "Ask whether it is bust before you call it hard.")
        .expect("bust with 24");
    ask("A 7 9")
        .mistake(
            "soft 17",
            "A hand is soft only while its ace counts 11. Use `is_soft`.",
        )
        .expect("hard 17");
    ask("A K Q")
        .mistake("blackjack", "A blackjack has exactly two cards.")
        .expect("hard 21");

    let growing = case("One hand, as it grows:");
    let cards = hand("A A 9 K A");
    let line = |count| {
        format!(
            "{:10}{}\n",
            names(&cards[..count]),
            cards::describe(&cards[..count])
        )
    };
    growing
        .text((1..=5).map(line).collect::<String>())
        .snapshot("a_growing_hand");
}

#[test]
fn shuffle() {
    let mut dice = Dice::new(20);
    for length in [0, 1, 2, 52] {
        let shuffling = case(format!(
            "A deck of {length}, shuffled and then sorted again:"
        ));
        let mut deck = full_deck()[..length].to_vec();
        cards::shuffle(&mut deck, &mut dice);
        deck.sort();
        shuffling.yours(deck).expect(&full_deck()[..length]);
    }

    let shuffling = case("How often each order came up, in 24,000 shuffles of A 2 3:");
    let (start, mut counts) = (hand("A 2 3"), BTreeMap::new());
    for _ in 0..24_000 {
        let mut cards = [start[0], start[1], start[2]];
        cards::shuffle(&mut cards, &mut dice);
        *counts.entry(cards).or_insert(0_usize) += 1;
    }
    let table: String = counts
        .iter()
        .map(|(cards, count)| format!("{}  {count:5}\n", names(cards)))
        .collect();
    let shuffling = shuffling.showing(table);
    shuffling.require(
        counts.len() == 6,
        "There are six orders, and some never came up. Choose among all the items \
         from `place` to the end. An item must be allowed to stay where it is.",
    );
    shuffling.require(
        counts.values().all(|count| count.abs_diff(4000) < 250),
        "Each should be near 4000, so this shuffle is biased. Choose only among the \
         items that have no final place yet.",
    );

    let shuffling = case("Where the first of 20 items ends up, in 2,000 shuffles:");
    let mut places = [0_usize; 20];
    for _ in 0..2000 {
        let mut items: [usize; 20] = std::array::from_fn(|place| place);
        cards::shuffle(&mut items, &mut dice);
        places[items.iter().take_while(|&&item| item != 0).count()] += 1;
    }
    shuffling.showing(format!("{places:?}")).require(
        places.iter().all(|count| count.abs_diff(100) < 45),
        "Each place should have it about 100 times.",
    );
}
