use super::*;
use kit::call;

#[test]
fn operator() {
    call!(Chips(25) * 4_u64).expect(Chips(100));
    call!(Chips(3) * 7_u64).expect(Chips(21));
}
