use super::*;
use kit::call;

/// It can be compared with `==` and printed with `{}`, and it can do nothing else.
#[derive(PartialEq)]
struct Door;

impl std::fmt::Display for Door {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "a door")
    }
}

#[test]
fn bound() {
    call!(describe(&['N', 'E', 'N'], &'N')).expect("N appears 2 times");
    call!(describe(&[Door, Door], &Door)).expect("a door appears 2 times");
    call!(describe(&[0.5, 1.5], &2.5)).expect("2.5 appears 0 times");
}
