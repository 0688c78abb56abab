use std::error::Error;

use super::{BadLine, best_score};
use kit::case;

fn shown(text: &str) -> Result<u32, String> {
    best_score(text).map_err(|error| error.to_string())
}

#[test]
fn error_source() {
    let cause = "ten".parse::<u32>().unwrap_err();
    let expected = Some(cause.to_string());
    let error = BadLine { number: 1, cause };
    case("The message of the source of a BadLine, for the line \"ten\":")
        .yours(error.source().map(ToString::to_string))
        .note("The source is the error that lies behind this one, which is in the field `cause`.")
        .expect(expected);

    for (text, best) in [
        ("9\n120\n35\n", 120),
        ("7", 7),
        ("0\n", 0),
        ("1\n4000000000", 4_000_000_000),
    ] {
        case(format!("best_score({text:?})"))
            .yours(shown(text))
            .mistake(
                Err(format!("line {} is not a score", text.lines().count() + 1)),
                "The text has no such line. `split('\\n')` gives an empty piece after the last \
                 newline. Use `lines()`, which does not.",
            )
            .expect(Ok(best));
    }
    for (text, number, line) in [
        ("9\nten\n35\n", 2, "ten"),
        ("-4\nten", 1, "-4"),
        ("1\n2\n\n4", 3, ""),
    ] {
        let message = |number| Err(format!("line {number} is not a score"));
        let cause = line.parse::<u32>().unwrap_err().to_string();
        case(format!(
            "best_score({text:?}), with any error shown as its message:"
        ))
        .yours(shown(text))
        .mistake(
            message(number - 1),
            "`enumerate` counts from 0, and lines are counted from 1.",
        )
        .mistake(
            Err(cause.clone()),
            "That is the error from `parse`, which does not know its line. Put it inside a \
             `BadLine`.",
        )
        .note("The first line that is not a `u32` gives a `BadLine`.")
        .expect(message(number));
        case(format!(
            "The message of the source of the error from best_score({text:?}):"
        ))
        .yours(
            best_score(text)
                .err()
                .and_then(|error| Some(error.source()?.to_string())),
        )
        .note("Text has no source. Return the `BadLine` itself, with the error from `parse` in it.")
        .expect(Some(cause));
    }
    for (text, number) in [("\n9\nten", 1), ("9\n\n", 2)] {
        case(format!(
            "best_score({text:?}), with any error shown as its message:"
        ))
        .yours(shown(text))
        .note(
            "An empty line is not a score, even at the start or the end. Do not trim the whole \
             text, for that loses lines, and can change the numbers of the rest.",
        )
        .expect(Err(format!("line {number} is not a score")));
    }
    case("best_score(\"\"), with any error shown as its message:")
        .yours(shown(""))
        .mistake(
            Ok(0),
            "Nobody has scored 0. With no lines there is no best score, and that is an error.",
        )
        .expect(Err("there are no scores".to_owned()));
}
