use super::*;
use kit::call;

#[test]
fn import_trait() {
    call!(prompt("Your move?").is_ok()).expect(true);
    call!(listing(&[("f5", "d6"), ("c3", "d3")])).expect(Ok("f5 d6\nc3 d3\n".to_owned()));
}
