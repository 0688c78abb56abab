use super::round::score;
use kit::case;

#[test]
fn four_errors() {
    let once = "A word that comes twice counts only once.";
    let capitals = "Capitals make no difference, so the line must still be made lower case.";
    for (line, expected, rule) in [
        ("cat horse", 8, "A word scores one point for each letter."),
        ("cat horse cat", 8, once),
        ("Cat CAT cat", 3, capitals),
        ("  cat   ox ", 5, "Spaces score nothing."),
        (
            "elephant crocodile giraffe",
            20,
            "No round scores more than LIMIT.",
        ),
        ("", 0, "With no words, there are no points."),
    ] {
        case(format!("The score for {line:?}:"))
            .yours(score(line))
            .note(rule)
            .expect(expected);
    }
}
