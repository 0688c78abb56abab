use super::*;
use kit::call;

#[test]
fn capture() {
    call!(both_tall(5, 4, 3)).expect(true);
    call!(both_tall(5, 3, 3)).expect(false);
    call!(both_tall(7, 9, 8))
        .note("The closure must compare with `limit`.")
        .expect(false);
    call!(both_tall(1, 1, 0)).expect(true);
}
