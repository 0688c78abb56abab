use super::*;
use kit::call;

#[test]
fn one_pot() {
    call!(fill_the_pot(1)).expect(1000);
    // An addition is lost only by chance, so we give it many chances.
    for _ in 0..200 {
        call!(fill_the_pot(8))
            .note(
                "Every thread must add to the one pot, and hold the lock from reading it to \
             writing it.",
            )
            .expect(8000);
    }
}
