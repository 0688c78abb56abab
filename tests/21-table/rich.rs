use super::*;
use kit::call;

const _: fn(u32) -> Option<u64> = after_wins;

#[test]
fn rich() {
    call!(after_wins(3)).expect(Some(80_000));
    call!(after_wins(18))
        .note("This is more than an i32 can hold, but it fits in a u64.")
        .expect(Some(2_621_440_000));
    call!(after_wins(50)).expect(Some(10_000 << 50));
    call!(after_wins(51))
        .note("This is too large even for a u64.")
        .expect(None);
    call!(after_wins(500)).expect(None);
}
