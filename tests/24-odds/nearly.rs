use super::*;
use kit::call;

#[test]
fn nearly() {
    call!(is_complete(&[0.5, 0.5])).expect(true);
    call!(is_complete(&[0.1; 10]))
        .note("The sum is 0.9999999999999999, because each step is rounded.")
        .expect(true);
    call!(is_complete(&[1.0 / 9.0; 9]))
        .note("The sum is 1.0000000000000002.")
        .expect(true);
    call!(is_complete(&[0.5, 0.25]))
        .note("A sum that is far too small has a negative difference. Use `abs`.")
        .expect(false);
    call!(is_complete(&[0.5, 0.500000002]))
        .note("That is 2e-9 too much.")
        .expect(false);
    call!(is_complete(&[0.5, 0.4999999995]))
        .note("That is less than 1e-9 too little.")
        .expect(true);
}
