use std::marker::PhantomData;

use super::*;
use kit::case;

#[test]
fn one_cup() {
    let mut shelf = Vec::new();
    for (prize, winner, loser, line) in [
        (Prize::Cup, 40, 24, "40 discs, 16 ahead, wins the cup"),
        (Prize::Medal, 33, 30, "33 discs, 3 ahead, wins a medal"),
    ] {
        case(format!("The {prize:?}, for a win by {winner} to {loser}:"))
            .text(award(&mut shelf, prize, Score { winner, loser }))
            .expect(line);
    }
    case("The shelf, after those two awards:")
        .yours(shelf)
        .note("`award` must put each prize on the shelf.")
        .expect([Prize::Cup, Prize::Medal]);
    case("Is there still only one cup?").require(
        !Probe::<Prize>::IS_CLONE,
        "`Prize` can be cloned, so any function could make a second cup. Take `Clone` and `Copy` \
         off it. Does `title` need to own a prize in order to say what it is called?",
    );
}

/// Tells whether a type has `Clone`. A type's own constant is chosen before a trait's, but only
/// if its condition holds.
struct Probe<T>(PhantomData<T>);

#[allow(dead_code, reason = "only a wrong answer uses it")]
impl<T: Clone> Probe<T> {
    const IS_CLONE: bool = true;
}

trait Otherwise {
    const IS_CLONE: bool = false;
}

impl<T> Otherwise for Probe<T> {}
