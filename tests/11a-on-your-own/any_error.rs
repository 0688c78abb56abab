use super::*;
use kit::case;

/// The answer, with the depth in any type of number, and an error as its message.
fn read(depth: &str, hints: &str) -> Result<(i128, bool), String> {
    let (depth, hints) = (depth.to_owned(), hints.to_owned());
    match read_level(&depth, &hints) {
        Ok((depth, hints)) => Ok((depth as i128, hints)),
        Err(error) => {
            let boxed: Box<dyn std::error::Error> = error;
            Err(boxed.to_string())
        }
    }
}

#[test]
fn any_error() {
    let no_number = "deep".parse::<usize>().unwrap_err().to_string();
    let no_bool = "yes".parse::<bool>().unwrap_err().to_string();
    let too_low = "the depth must be at least 1".to_owned();
    let passed_on = "When parse refuses a text, pass its own error on, with `?`.";
    let examples = [
        ("6", "true", Ok((6, true)), ""),
        ("1", "false", Ok((1, false)), ""),
        ("deep", "true", Err(no_number), passed_on),
        ("6", "yes", Err(no_bool), passed_on),
        ("0", "true", Err(too_low), "0 is a number, but no depth."),
    ];
    for (depth, hints, expected, rule) in examples {
        case(format!("read_level({depth:?}, {hints:?})"))
            .yours(read(depth, hints))
            .note(rule)
            .expect(expected);
    }
    case("read_level(\"-3\", \"true\") returns Ok.").require(
        read("-3", "true").is_err(),
        "A depth cannot be negative. Parse it as a `usize`, and `parse` will refuse this for you.",
    );
}
