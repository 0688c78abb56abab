use super::*;
use kit::{call, case};

#[test]
fn too_static() {
    call!(headline("Mika", "Omar")).expect("OMAR WINS");

    let (black, white) = (String::from("Mika"), String::from("Omar"));
    for (written, expected) in [("1-0", "Mika"), ("0-1", "Omar"), ("draw", "nobody")] {
        let asking = case(format!("Who won, if Mika and Omar ended {written}?"));
        // The answer is used after the result has been dropped.
        let name: &str = {
            let result = String::from(written);
            winner(&black, &white, &result)
        };
        asking.yours(name).expect(expected);
    }
    case("The answers are right.").require(
        winner(&black, &white, "1-0").as_ptr() == black.as_ptr(),
        "But the name is a copy. Keep the body as it was, and change only the signature.",
    );
}
