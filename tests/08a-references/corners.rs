use super::*;
use kit::case;

#[test]
fn corners() {
    let examples: [(&[usize], &[usize], usize); 4] = [
        (&[19, 18, 63, 9, 0], &[63, 0], 2),
        (&[19, 18, 17], &[], 3),
        (&[7, 6, 56], &[7, 56], 0),
        (&[], &[], 0),
    ];
    for (history, taken, count) in examples {
        let finding = case(format!("corner_moves(&{history:?})"));
        let found: Vec<usize> = corner_moves(history);
        finding.yours(found).expect(taken);

        let cutting = case(format!("before_corner(&{history:?})"));
        let early = before_corner(history);
        cutting
            .yours(early.to_vec())
            .mistake_if(
                |early| early.len() > count,
                "Stop before the first corner, and leave the corner itself out.",
            )
            .expect(&history[..count]);
        cutting.require(
            early.is_empty() || early.as_ptr() == history.as_ptr(),
            "That works, but the moves were copied. They lie side by side at the start of the \
             history, so `before_corner` can return a slice of it.",
        );
    }

    // A list that is only measured leaves no trace in the result.
    let code = code_of("before_corner");
    let copies = [".push(", ".to_vec()", ".to_owned()"];
    case("Does before_corner copy anything?").require(
        !copies.iter().any(|copy| code.contains(copy)),
        "The answer is right, but `before_corner` copies moves into a list only in order to \
         count them. A number is enough for that.",
    );
}

/// The drill's text from this function's name to the next function, without comments.
fn code_of(function: &str) -> String {
    let code = kit::source::code("corners");
    String::from_iter(code.split("fn ").filter(|item| item.starts_with(function)))
}
