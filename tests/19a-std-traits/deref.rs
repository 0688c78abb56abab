use std::marker::PhantomData;
use std::ops::DerefMut;

use super::sorted::Sorted;
use super::spread;
use kit::{call, case};

/// Tells whether a type implements `DerefMut`: a type's own function is chosen before a trait's,
/// but only where its bounds hold.
struct Probe<T>(PhantomData<T>);

#[allow(dead_code, reason = "only a wrong answer uses it")]
impl<T: DerefMut> Probe<T> {
    fn can_change() -> bool {
        true
    }
}

trait Otherwise {
    fn can_change() -> bool {
        false
    }
}

impl<T> Otherwise for Probe<T> {}

#[test]
fn deref() {
    call!(spread(vec![5, 9, 2])).expect(Some(7));
    call!(spread(vec![])).expect(None);

    let lending = case("Sorted::new(vec![\"Omar\", \"Ana\", \"Mika\"]), used as a slice:");
    let names = Sorted::new(vec!["Omar", "Ana", "Mika"]);
    let slice: &[&str] = &names;
    lending.yours(slice).expect(["Ana", "Mika", "Omar"]);

    case("Your Sorted implements DerefMut.").require(
        !Probe::<Sorted<usize>>::can_change(),
        "So anybody could call `reverse` on it, and it would not be sorted any more. Lend the \
         items for reading only.",
    );
}
