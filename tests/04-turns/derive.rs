use super::*;
use kit::call;

#[test]
fn derive() {
    call!(is_safe(Place::Corner)).expect(true);
    call!(is_safe(Place::Edge)).expect(false);
    call!(label(Place::Middle)).expect("Middle");
    call!(Place::Edge).expect(Place::Edge);
}
