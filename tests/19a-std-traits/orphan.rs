use super::Side::{East, North, South, West};
use super::*;
use kit::case;

#[test]
fn orphan() {
    let path = [East, East, South, West, North];
    for (steps, expected) in [(3, "EES"), (5, "EESWN"), (0, "")] {
        case(format!(
            "The first {steps} steps of east, east, south, west, north:"
        ))
        .text(format!("{}", Letters(&path[..steps])))
        .expect(expected);
    }
}
