use super::*;
use kit::case;

#[test]
fn or_default() {
    let query = String::from("black=Mika&white=Omar");
    let default = String::from("nobody");
    for (wanted, expected) in [("white", &query[17..]), ("referee", &default[..])] {
        let looking = case(format!("The value of {wanted} in {query}, or {default}:"));
        // The answer is used after the name has been dropped.
        let value: &str = {
            let name = String::from(wanted);
            value_or(&query, &name, &default)
        };
        looking.yours(value).expect(expected);
        case("The answers are right.").require(
            value.as_ptr() == expected.as_ptr(),
            "But the answer is a copy. Keep the body as it was, and change only the signature.",
        );
    }
}
