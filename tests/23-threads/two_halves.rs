use super::*;
use kit::call;

const _: fn(&[u32]) -> u32 = sum;

#[test]
fn two_halves() {
    let cards = Vec::from([10, 4, 7, 1, 9]);
    call!(sum(&cards)).expect(31);
    call!(sum(&[6])).expect(6);
    kit::case("The sums are right.").require(
        kit::drill("two_halves").contains("spawn"),
        "But one thread does all the work. Start another, with `scope.spawn`.",
    );
}
