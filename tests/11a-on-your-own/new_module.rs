use std::any::Any;
use std::ops::Deref;

use super::*;
use kit::{call, case};

/// Where a field is private, the compiler looks for one of the same name behind `Deref`. So the
/// type of `.seconds` shows whether the learner's field can be reached from here.
pub struct Behind {
    seconds: Hidden,
}

struct Hidden;

impl Deref for clock::Clock {
    type Target = Behind;

    fn deref(&self) -> &Behind {
        &Behind { seconds: Hidden }
    }
}

#[test]
fn new_module() {
    case("The seconds that are left on a new clock:")
        .yours(clock::Clock::new().left())
        .expect(START);
    call!(readings(&[20, 5]))
        .mistake(
            [280, 295],
            "Each move takes its seconds off what is left, and not off START.",
        )
        .expect([280, 275]);
    call!(readings(&[299, 1])).expect([1, 0]);
    call!(readings(&[200, 101, 7]))
        .note("A clock stops at 0.")
        .expect([100, 0, 0]);

    let field: &dyn Any = &clock::Clock::new().seconds;
    case("Code outside your module can reach the field `seconds`.").require(
        field.is::<Hidden>(),
        "So it could give a player more time. Keep the field private: only the struct and its \
         three functions need `pub`.",
    );

    // The constant's own declaration has its name once, and its number once.
    let code = ["new_module", "clock", "clock/mod"]
        .map(kit::source::code)
        .join(" ");
    let tokens = kit::source::tokens(&code);
    let uses = |wanted: &str| tokens.iter().filter(|&&word| word == wanted).count();
    case("Your clock has its own copy of the starting time.").require(
        uses("START") > 1 && uses(&START.to_string()) <= 1,
        "If START were changed, the clock would not follow. Use the constant, whose path begins \
         with `crate::`.",
    );
}
