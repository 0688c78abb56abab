use super::*;
use kit::{call, case};

#[test]
fn lend() {
    call!(with_stars("Mika", 3))
        .mistake(
            "Mika",
            "The stars went on a copy. `crown` must change the caller's own String.",
        )
        .expect("Mika***");
    call!(with_stars("Zoë", 0)).expect("Zoë");

    let crowning = case("The name Zoë, after crown has borrowed it:");
    let mut name = String::from("Zoë");
    crown(&mut name);
    crowning.text(name).expect("Zoë*");
}
