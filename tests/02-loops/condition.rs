use super::*;
use kit::call;

#[test]
fn condition() {
    call!(gain(3)).expect(4);
    call!(gain(0))
        .note("A move that flips nothing gains nothing.")
        .expect(0);
    call!(gain(1))
        .note("One flip is enough for a move.")
        .expect(2);
}
