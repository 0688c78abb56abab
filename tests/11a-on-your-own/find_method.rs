use super::*;
use kit::{call, case};

#[test]
fn find_method() {
    call!(without_stars("Mika***"))
        .mistake(
            "Mika**",
            "That method removes one star. Another removes all.",
        )
        .expect("Mika");
    call!(without_stars("Zoë")).expect("Zoë");
    call!(without_stars("*A*B*"))
        .note("Only the stars at the end go. Look at the methods with similar names.")
        .expect("*A*B");

    let moving = case("The queue Ana, Mika, Omar, Zoë, after next_player:");
    let mut queue = ["Ana", "Mika", "Omar", "Zoë"].map(String::from);
    next_player(&mut queue);
    moving
        .yours(queue)
        .mistake(
            ["Zoë", "Ana", "Mika", "Omar"],
            "The queue has moved the wrong way. Read the example below the method.",
        )
        .expect(["Mika", "Omar", "Zoë", "Ana"]);
    let waiting = case("A queue of only Ana, after next_player:");
    let mut queue = [String::from("Ana")];
    next_player(&mut queue);
    waiting.yours(queue).expect(["Ana"]);

    call!(boards_needed(6)).expect(3);
    call!(boards_needed(7))
        .mistake(3, "`/` rounds down. Look for a division that rounds up.")
        .expect(4);
    call!(boards_needed(0)).expect(0);

    let by_hand = ["for", "while", "loop", "if", "match"];
    if let Some(word) = kit::source::first_of("find_method", &by_hand) {
        case(format!(
            "Your answers are right, but your code uses `{word}`."
        ))
        .require(
            false,
            "This drill is about finding a method that does the work for you. Look on the pages \
             of `str`, `slice` and `usize`.",
        );
    }
    case("Your answers are right, but your code divides by hand.").require(
        !kit::source::code("find_method").contains(['/', '%']),
        "This drill is about finding a method that does the work for you. The page of `usize` has \
         a division that rounds up.",
    );
}
