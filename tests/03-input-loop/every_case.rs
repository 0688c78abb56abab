use super::*;
use kit::case;

#[test]
fn every_case() {
    case("describe(Some(4))")
        .text(describe(Some(4)))
        .expect("column 4");
    case("describe(None)")
        .text(describe(None))
        .expect("no column");
    case("describe(Some(8))")
        .text(describe(Some(8)))
        .expect("column 8");
}
