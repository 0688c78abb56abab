use super::*;
use kit::call;

#[test]
fn bound() {
    call!(describe(&['N', 'E', 'N'], &'N')).expect("N appears 2 times");
    call!(describe(&[0.5, 1.5], &2.5)).expect("2.5 appears 0 times");
}
