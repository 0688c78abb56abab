use super::*;
use kit::case;
use std::any::Any;

#[test]
fn whole_key() {
    let mut adviser = Adviser::default();
    for (is_soft, hits) in [(false, false), (true, true), (false, false)] {
        let hand = Hand {
            points: 17,
            is_soft,
        };
        case(format!(
            "One adviser is asked about a hard 17, and then a soft one. Should {hand:?} \
             hit?"
        ))
        .yours(adviser.should_hit(hand))
        .note(
            "That is the answer that was stored for the other 17. The key must hold all \
             that the answer depends on.",
        )
        .expect(hits);
    }
    case("How many answers has the adviser stored?")
        .yours(adviser.memory.len())
        .expect(2);

    case("The answers are right.").require(
        adviser
            .memory
            .keys()
            .all(|key| (key as &dyn Any).is::<Hand>()),
        "But the key is not a `Hand`. If `Hand` gains a field, your key will leave it out. \
         Make the cache a `HashMap<Hand, bool>`.",
    );
}
