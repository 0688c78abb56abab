use super::*;
use kit::call;

const _: fn(Ticket) -> Guest = Ticket::enter;

/// `Is::<T>::CLONE` says whether `T` is `Clone`. Rust takes the type's own constant if its bound
/// is met, and the trait's constant if it is not.
struct Is<T>(std::marker::PhantomData<T>);

#[allow(dead_code, reason = "only one of the two constants is ever used")]
impl<T: Clone> Is<T> {
    const CLONE: bool = true;
}

#[allow(dead_code, reason = "only one of the two constants is ever used")]
trait Otherwise {
    const CLONE: bool = false;
}

impl<T> Otherwise for Is<T> {}

#[test]
fn used_up() {
    call!(visit(Ticket { seat: 4 })).expect("Welcome to seat 4.");
    call!(visit(Ticket { seat: 7 })).expect("Welcome to seat 7.");

    kit::case("The answers are right.").require(
        !Is::<Ticket>::CLONE,
        "But a `Ticket` can be copied now, so one ticket could let many guests in. \
         Take `Clone` and `Copy` away from it, and change only `visit`.",
    );
}
