use super::*;
use kit::call;

#[test]
fn take_it_along() {
    let [mika, dealer] = ["Mika", "The dealer"].map(|name| announcer(name.to_string()));
    call!(mika(18)).expect("Mika has 18.");
    call!(dealer(20)).expect("The dealer has 20.");
    call!(mika(21)).expect("Mika has 21.");
}
