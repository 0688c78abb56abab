use super::*;
use kit::case;

#[test]
fn end_turn() {
    for (before, after) in [(Disc::Black, Disc::White), (Disc::White, Disc::Black)] {
        let ending = case(format!(
            "The caller's variable holds {before:?}. After end_turn, it holds:"
        ));
        let mut mover = before;
        super::end_turn(&mut mover);
        ending
            .yours(mover)
            .mistake(
                before,
                "The caller's variable has not changed. `opponent` only returns a value, and `let` \
                 only makes a new variable. Assign to the value behind the reference.",
            )
            .expect(after);
    }
}
