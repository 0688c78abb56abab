use super::*;
use kit::call;

const _: fn(&[usize]) -> Vec<usize> = one_more;

#[test]
fn collect() {
    call!(one_more(&[3, 0, 5])).expect([4, 1, 6]);
    call!(one_more(&[9])).expect([10]);
}
