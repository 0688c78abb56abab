use super::*;
use kit::call;

#[test]
fn two_types() {
    let _: Box<dyn Greeter> = opponent(1);
    call!(opponent(4).greet()).expect("Have a good game.");
    call!(opponent(5).greet()).expect("I never lose.");
}
