use super::*;
use kit::call;

#[test]
fn question_mark() {
    let _: fn(usize, usize) -> Option<usize> = empty_squares;
    call!(empty_squares(4, 1)).expect(Some(59));
    call!(empty_squares(40, 24)).expect(Some(0));
    call!(empty_squares(40, 40)).expect(None);
    call!(empty_squares(65, 0)).expect(None);
}
