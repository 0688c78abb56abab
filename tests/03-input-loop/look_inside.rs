use super::*;
use kit::call;

#[test]
fn look_inside() {
    call!(clock_seconds("2")).expect(120);
    call!(clock_seconds("many")).expect(300);
    call!(clock_seconds("12")).expect(720);
    call!(clock_seconds("")).expect(300);
    call!(clock_seconds("0"))
        .note("0 is a number too.")
        .expect(0);
}
