use super::*;
use kit::call;

#[test]
fn mutable() {
    call!(discs_after_move(2, 1))
        .note("The side gains the disc that it placed, and every disc that it flipped.")
        .expect(4);
    call!(discs_after_move(10, 5)).expect(16);
}
