use super::*;
use kit::call;

#[test]
fn signed() {
    call!(shift(4, 1)).expect(Some(5));
    call!(shift(4, -1)).expect(Some(3));
    call!(shift(5, -3)).expect(Some(2));
    call!(shift(5, 3)).expect(Some(8));
    call!(shift(1, -1)).expect(Some(0));
    call!(shift(0, -1))
        .note("A cast with `as` does not refuse -1. It wraps around to a huge number.")
        .expect(None);
}
