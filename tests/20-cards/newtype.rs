use super::*;
use kit::call;

#[test]
fn newtype() {
    let bet = Chips(5_000_000_000);
    let (copy, number): (Chips, u64) = (bet, bet.0);
    call!(copy == Chips(number)).expect(true);
    call!(Chips(10) < bet).expect(true);
    let mut piles = [bet, Chips(7), Chips(30)];
    piles.sort();
    call!(format!("{piles:?}")).expect("[Chips(7), Chips(30), Chips(5000000000)]");
}
