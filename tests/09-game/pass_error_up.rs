use super::*;
use kit::call;

#[test]
fn pass_error_up() {
    call!(number(4, 3)).expect(Ok(19));
    call!(number(9, 3)).expect(Err(Fault::TooLarge(9)));
    call!(number(4, 0)).expect(Err(Fault::TooSmall));
    call!(number(12, 0))
        .note("x is looked at first.")
        .expect(Err(Fault::TooLarge(12)));
}
