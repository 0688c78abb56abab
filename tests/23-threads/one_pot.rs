use super::*;
use kit::call;

#[test]
fn one_pot() {
    call!(fill_the_pot(1)).expect(1000);
    call!(fill_the_pot(8))
        .note(
            "Every thread must add to the one pot, and hold the lock from reading it to \
             writing it.",
        )
        .expect(8000);
}
