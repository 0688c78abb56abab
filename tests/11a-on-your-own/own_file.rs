use super::*;
use kit::call;

#[test]
fn own_file() {
    call!(announce(40, 24)).expect("Black wins");
    call!(announce(23, 41)).expect("White wins");
    call!(announce(32, 32)).expect("a draw");
    call!(rules::scoring::winner(1, 63)).expect(Some(discs::Disc::White));
}
