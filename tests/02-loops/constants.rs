use super::*;
use kit::case;

#[test]
fn constants() {
    let squares: usize = SQUARES;
    let corners: [usize; 4] = CORNERS;
    case("SQUARES").yours(squares).expect(64);
    case("CORNERS")
        .yours(corners)
        .mistake([1, 8, 57, 64], "Square numbers count from 0.")
        .expect([0, 7, 56, 63]);
}
