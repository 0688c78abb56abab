use super::*;
use kit::case;

#[test]
fn holds_a_loan() {
    let typed = String::from("NEES");
    let guide = Guide::new(&typed);
    let asking = case("A guide for the route NEES:");
    asking.yours(guide.steps()).expect(4);
    asking.require(
        guide.route.as_ptr() == typed.as_ptr(),
        "The guide must borrow the route, and not copy it.",
    );
}
