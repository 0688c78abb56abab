use super::*;
use kit::call;

#[test]
fn modules() {
    call!(opening_status()).expect("4 of 64 squares");
    call!(screen::status(60)).expect("60 of 64 squares");
    call!(rules::SQUARES).expect(64);
}
