use super::*;
use kit::call;

#[test]
fn signature() {
    let _: fn(usize, usize) -> bool = is_full;
    call!(is_full(40, 24)).expect(true);
    call!(is_full(2, 2)).expect(false);
    call!(is_full(0, 64)).expect(true);
    call!(is_full(64, 0)).expect(true);
    call!(is_full(32, 31)).expect(false);
    call!(is_full(40, 25))
        .note("Full means exactly 64.")
        .expect(false);
}
