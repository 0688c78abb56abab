use super::*;
use kit::{call, case};

#[test]
fn first_error() {
    let wrong = |word: &str| Err(PositionError::NotANumber(word.to_string()));
    call!(read_position(&["3", "4", "5"])).expect(Ok(vec![3, 4, 5]));
    call!(read_position(&["0", "2"]))
        .note("A heap may be empty, if some other heap has a stone.")
        .expect(Ok(vec![0, 2]));
    call!(read_position(&["3", "four", "5"]))
        .mistake_if(
            Result::is_ok,
            "The error was thrown away, so the person would get a game that they did not ask \
             for. Keep each `Result`, and let `collect` stop at the first `Err`.",
        )
        .expect(wrong("four"));
    call!(read_position(&["0", "x", "-1"]))
        .note("The first wrong word is the one to report.")
        .expect(wrong("x"));
    call!(read_position(&["0", "0"]))
        .note("Every word is a number, but there is no stone to take.")
        .expect(Err(PositionError::NoStones));
    call!(read_position(&[]))
        .note("With no heap, there is no stone to take.")
        .expect(Err(PositionError::NoStones));

    case("The answers are right.").require(
        kit::source::first_of("first_error", &["for", "while", "loop"]).is_none(),
        "But there is still a loop. This drill practises the other way: `collect` can build a \
         `Result`, and it stops at the first `Err` by itself.",
    );
}
