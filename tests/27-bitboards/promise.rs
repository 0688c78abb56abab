use super::*;
use kit::call;

const _: fn(&[i32; 64], usize) -> i32 = weight;

#[test]
fn promise() {
    let weights = std::array::from_fn(|square| 10 * square as i32);
    call!(weight(&weights, 5)).expect(50);
    call!(weight(&weights, 63)).expect(630);
    call!(weight(&weights, 200)).expect(80);
}
