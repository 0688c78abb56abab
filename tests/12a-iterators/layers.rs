use super::*;
use kit::{call, case};

#[test]
fn layers() {
    call!(first_empty(&[4, 2, 0, 0])).expect(Some(2));
    call!(first_empty(&[0, 3])).expect(Some(0));
    call!(first_empty(&[1, 3])).expect(None);
    call!(first_tall(&[1, 0, 5, 9])).expect(Some(5));
    call!(first_tall(&[2, 7])).expect(Some(2));
    call!(first_tall(&[1, 1, 0])).expect(None);

    let winners = ["Mika", "Omar", "Mika", "Ana", "Mika"].map(String::from);
    for (name, games) in [("Mika", 3), ("Ana", 1), ("Zoë", 0)] {
        case(format!("The games that {name} won, in {winners:?}:"))
            .yours(games_won(&winners, name))
            .expect(games);
    }
    case("The answers are right.").require(
        kit::source::first_of("layers", &["clone", "cloned", "to_string", "to_owned"]).is_none(),
        "But something is copied only to be compared. Two references can be compared as they \
         are, if both sides have the same number of `&` signs.",
    );
}
