use super::*;
use kit::call;

#[derive(Debug, PartialEq)]
struct Key(char);

#[test]
fn generic() {
    call!(rotate(vec![1, 2, 3])).expect([3, 1, 2]);
    call!(rotate(vec!["north", "east"])).expect(["east", "north"]);
    call!(rotate(vec![Key('a')])).expect([Key('a')]);
}
