use super::*;
use kit::call;

#[test]
fn boxed() {
    call!(players(&join(Cup::Player, Cup::Player))).expect(2);
    call!(players(&join(join(Cup::Player, Cup::Player), Cup::Player))).expect(3);
    call!(players(&join(Cup::Player, join(Cup::Player, Cup::Player)))).expect(3);
}
