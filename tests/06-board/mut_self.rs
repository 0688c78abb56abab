use super::*;
use kit::{call, case};

#[test]
fn mut_self() {
    call!(after_two_moves(10, 5)).expect(45);
    call!(after_two_moves(50, 50)).expect(0);

    let spent = case("A clock with 30 seconds, after spend(12):");
    let mut clock = clock::Clock::new(30);
    clock.spend(12);
    spent.yours(clock.seconds_left()).expect(18);
}
