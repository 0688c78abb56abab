use super::*;
use kit::call;

#[test]
fn lifetime() {
    call!(value_for_heap("P2=7", 2)).expect("7");
    call!(after("P2=7", "P3=")).expect("P2=7");
}
