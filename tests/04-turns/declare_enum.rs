use super::*;
use kit::case;

#[test]
fn declare_enum() {
    // This `match` compiles only if `Level` has these variants and no others.
    let moves_ahead = |level| match level {
        Level::Easy => 1,
        Level::Normal => 3,
        Level::Hard => 6,
    };
    case("Telling the three levels apart:")
        .yours([Level::Easy, Level::Normal, Level::Hard].map(moves_ahead))
        .expect([1, 3, 6]);
}
