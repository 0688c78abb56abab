use super::*;
use kit::call;

#[test]
fn changing() {
    call!(count_tens()).expect(2);
    let mut seen = Vec::new();
    deal_three(|value| seen.push(value));
    call!(seen).expect([10, 4, 10]);
}
