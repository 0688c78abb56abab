//! The checks of lesson 21, one for each exercise. Read them as examples.

#[path = "../decks.rs"]
mod decks;

use cards::{full_deck, hand, names};
use decks::{dealt, stacked};
use input_loop::Console;
use kit::case;
use table::Outcome::{Loss, Win};
use table::{Account, AfterHit, Chips, Deck, Finished};

#[test]
fn hit() {
    let ask = |mine, next: &str| {
        let hitting = case(format!(
            "You have {mine}, and the dealer has 6 5. You hit, and the card is {next}:"
        ));
        let (round, mut deck) = dealt(mine, "6 5", next);
        let stage = match round.hit(&mut deck) {
            AfterHit::Playing(round) => format!(
                "Playing {} against {} {}",
                names(round.hand()),
                round.shown(),
                round.hidden()
            ),
            AfterHit::Bust(round) => format!(
                "Bust {} against {}",
                names(&round.hand),
                names(&round.dealer)
            ),
        };
        hitting.require(
            deck.remaining().len() == 16,
            "Exactly one card must leave the deck. After a bust, the dealer draws nothing.",
        );
        hitting.yours(stage)
    };
    ask("5 4", "7").expect("Playing 5 4 7 against 6 5");
    ask("K 6", "6")
        .note("Add the card first, and then ask whether the hand is bust.")
        .expect("Bust K 6 6 against 6 5");
    ask("K 6", "5")
        .note("21 is not bust, and the player still decides.")
        .expect("Playing K 6 5 against 6 5");
    ask("A 9", "K")
        .note("The ace now counts 1.")
        .expect("Playing A 9 K against 6 5");
}

#[test]
fn stand() {
    let ask = |dealers, next| {
        let standing = case(format!(
            "You stand on K 9. The dealer has {dealers}, and the next cards are {next}. \
             The dealer ends with:"
        ));
        let (round, mut deck) = dealt("K 9", dealers, next);
        let finished = round.stand(&mut deck);
        standing.require(finished.hand == hand("K 9"), "Your own cards have changed.");
        standing.yours(names(&finished.dealer))
    };
    ask("10 6", "4 2").expect("10 6 4");
    ask("2 3", "4 5 6 7")
        .mistake("2 3 4", "The dealer may need several cards. Use a loop.")
        .expect("2 3 4 5 6");
    ask("10 7", "4 2")
        .note("The dealer stands on 17, even when that loses.")
        .expect("10 7");
    ask("A 6", "4 2")
        .note("The dealer stands on a soft 17 too. Use `points`.")
        .expect("A 6");
    ask("A 5", "K 9")
        .note("With the king, the ace counts 1, and the dealer has 16 again.")
        .expect("A 5 K 9");
    ask("10 9", "2 4")
        .note("The dealer stands on 17 or more, even when the points are equal to yours.")
        .expect("10 9");

    let ahead = case(
        "You stand on K 2. The dealer has 10 6, and the next card is 9. The dealer ends with:",
    );
    let (round, mut deck) = dealt("K 2", "10 6", "9");
    ahead
        .yours(names(&round.stand(&mut deck).dealer))
        .note("The dealer has no choice, and draws on 16 even when already ahead.")
        .expect("10 6 9");

    let standing = case("You stand on A K. The dealer has 10 6, and the next cards are 2 3.");
    let (round, mut deck) = dealt("A K", "10 6", "2 3");
    standing
        .yours(names(&round.stand(&mut deck).dealer))
        .note("These are the dealer's cards. The dealer draws even against a blackjack.")
        .expect("10 6 2");
    standing.require(
        deck.remaining().starts_with(&hand("3")),
        "The 3 has left the deck. Draw a card only when the dealer needs one.",
    );
}

#[test]
fn outcome() {
    let ask = |mine, dealers| {
        let (hand, dealer) = (hand(mine), hand(dealers));
        case(format!("You have {mine}, and the dealer has {dealers}."))
            .yours(Finished { hand, dealer }.outcome())
    };
    ask("K 9", "10 8").expect(Win);
    ask("K 7", "10 8").expect(Loss);
    ask("K 8", "9 9")
        .note("At this table, a tie goes to the dealer.")
        .expect(Loss);
    ask("A K", "7 7 7")
        .note("A blackjack is only 21, so this is a tie.")
        .expect(Loss);
    ask("A 8", "10 8")
        .note("Compare `points`, in which an ace may be 11.")
        .expect(Win);
    ask("K 8", "A 8")
        .note("Compare `points`, in which an ace may be 11.")
        .expect(Loss);
    ask("K 2", "10 6 9")
        .note("A dealer who is bust loses to any hand that is not.")
        .expect(Win);
    ask("K 6 9", "10 8")
        .note("More points are no use if they are over 21.")
        .expect(Loss);
    ask("K 6 6", "10 6 9")
        .note("A bust player has lost, whatever the dealer has.")
        .expect(Loss);
    ask("7 7 7", "K Q")
        .note("21 is not bust, and it beats 20.")
        .expect(Win);
    ask("K Q", "7 7 7")
        .note("A dealer with 21 is not bust.")
        .expect(Loss);
    ask("K 2", "10 6 6").note("22 is bust.").expect(Win);
}

#[test]
fn prepare() {
    for count in [52, 30, 17, 16, 15, 4, 0] {
        let preparing = case(format!(
            "{count} cards remain. The answer of `prepare`, and the cards that remain then:"
        ));
        let mut deck = Deck::stacked(&full_deck());
        (count..52).for_each(|_| _ = deck.draw());
        preparing
            .yours((deck.prepare(), deck.remaining().len()))
            .mistake_if(|_| count == 16, "16 cards are enough for any round.")
            .mistake(
                (false, count),
                "The deck could run out in the middle of the next round. Count what \
                 `remaining` gives.",
            )
            .expect(if count < 16 {
                (true, 52)
            } else {
                (false, count)
            });
    }
}

#[test]
fn settle() {
    let ask = |held, stake, outcome| {
        case(format!(
            "settle(Chips({held}), Chips({stake}), {outcome:?})"
        ))
        .yours(table::settle(Chips(held), Chips(stake), outcome))
    };
    ask(100, 30, Win)
        .mistake(
            Some(Chips(160)),
            "The stake is still among the chips that are held, so add it only once.",
        )
        .expect(Some(Chips(130)));
    ask(100, 30, Loss).expect(Some(Chips(70)));
    ask(100, 100, Loss).expect(Some(Chips(0)));
    ask(20, 30, Win)
        .note("Only the answer must fit. The stake may be more than is held.")
        .expect(Some(Chips(50)));
    ask(3_000_000_000, 3_000_000_000, Win).expect(Some(Chips(6_000_000_000)));
    let honest = "Do not stop at the limit. The caller must hear that the answer would be wrong.";
    ask(100, 101, Loss).note(honest).expect(None);
    ask(u64::MAX - 1, 1, Win).expect(Some(Chips(u64::MAX)));
    ask(u64::MAX - 1, 2, Win).note(honest).expect(None);

    let dialogue = case("Two rounds at the table:");
    let mut console = Console::scripted(&["40", "h", "s", "100", "s", "quit"]);
    let account = Account::new(Chips(200), Chips(100));
    table::sit_down(
        account,
        &mut stacked("A 4 6 10 5 9  K 8 A 7 2"),
        &mut console,
    );
    dialogue.text(console.shown()).snapshot("two_rounds");
}
