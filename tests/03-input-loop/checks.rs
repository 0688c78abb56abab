//! The checks of lesson 3, one for each exercise. Read them as examples.

use input_loop::Console;
use kit::{Case, Dice, case};

// Later lessons rely on these types, which the numbers below would not fix by themselves.
const _: fn(&str) -> Option<usize> = input_loop::parse_number;
const _: fn(&str) -> Option<usize> = input_loop::parse_coordinate;

/// A case in which a person gives these answers, and the console that will give them.
fn typing(answers: &[&str]) -> (Case, Console) {
    let what = match answers {
        [] => "The input ends at once.".to_string(),
        _ => format!("The person answers {answers:?}, one at a time. Then the input ends."),
    };
    (case(what), Console::scripted(answers))
}

#[test]
fn parse_number() {
    let ask = |text| case(format!("parse_number({text:?})")).yours(input_loop::parse_number(text));
    ask("4").expect(Some(4));
    ask("four").expect(None);
    ask("4\n")
        .note("The Enter key leaves a newline at the end of the text. Trim it away.")
        .expect(Some(4));
    ask("  12 \r\n").expect(Some(12));
    ask("４")
        .note("That is a full-width digit. Call narrow first.")
        .expect(Some(4));
    ask("0").expect(Some(0));
    ask("4000000000")
        .note("Parse it as a usize. A smaller type has no room for it.")
        .expect(Some(4_000_000_000));
    for wrong in [
        "",
        "\n",
        "1a",
        "-1",
        "2.5",
        "1 2",
        "99999999999999999999999",
    ] {
        ask(wrong).expect(None);
    }
}

#[test]
fn parse_coordinate() {
    let ask = |text: &str| {
        case(format!("parse_coordinate({text:?})")).yours(input_loop::parse_coordinate(text))
    };
    let as_text = "Text is compared letter by letter, as in a dictionary. \
        There, \"10\" and \"1a\" both come between \"1\" and \"8\".";
    ask("4").expect(Some(4));
    ask("10")
        .mistake(Some(10), as_text)
        .mistake(Some(1), as_text)
        .expect(None);
    ask("1a").note(as_text).expect(None);
    ask("0").expect(None);
    ask("9").expect(None);
    ask("８\n")
        .note("parse_number already handles wide digits and newlines.")
        .expect(Some(8));
    ask("04")
        .note("parse_number reads this as 4. Ask your question about the number, and not the text.")
        .expect(Some(4));
    for number in 1..100 {
        ask(&number.to_string()).expect((number <= 8).then_some(number));
    }
}

#[test]
fn ask_coordinate() {
    let (good, mut console) = typing(&["4"]);
    good.yours(input_loop::ask_coordinate(&mut console, "X: "))
        .expect(Some(4));
    good.text(console.shown()).expect("X: 4\n");

    let (stubborn, mut console) = typing(&["nine", "9", "", "10", "7", "2"]);
    stubborn
        .yours(input_loop::ask_coordinate(&mut console, "Y: "))
        .mistake(
            None,
            "A wrong answer is not the end. Say what is wanted, and ask again.",
        )
        .expect(Some(7));
    stubborn
        .text(console.shown())
        .mistake_if(
            |yours| !yours.contains("Type"),
            "Say it with console.say. The console does not see println!.",
        )
        .snapshot("wrong_answers");

    let (gone, mut console) = typing(&["0"]);
    gone.yours(input_loop::ask_coordinate(&mut console, "X: "))
        .expect(None);
    gone.text(console.shown())
        .expect("X: 0\nType a number from 1 to 8.\nX: (end of input)\n");
}

#[test]
fn ask_square() {
    let (good, mut console) = typing(&["4", "3"]);
    good.yours(input_loop::ask_square(&mut console))
        .mistake(Some((3, 4)), "The column comes first: (x, y).")
        .expect(Some((4, 3)));
    good.text(console.shown()).expect("X: 4\nY: 3\n");

    let (gone, mut console) = typing(&[]);
    gone.yours(input_loop::ask_square(&mut console))
        .expect(None);
    gone.text(console.shown())
        .note("Once the input has ended, do not ask for Y.")
        .expect("X: (end of input)\n");

    let (half, mut console) = typing(&["4"]);
    half.yours(input_loop::ask_square(&mut console))
        .expect(None);

    let mut dice = Dice::seeded(3);
    for _ in 0..20 {
        let (x, y) = (dice.roll(1..=8), dice.roll(1..=8));
        let (slips, mut console) = typing(&["x", &x.to_string(), "99", &y.to_string()]);
        slips
            .yours(input_loop::ask_square(&mut console))
            .expect(Some((x, y)));
    }
}

#[test]
fn confirm() {
    for (answer, meaning) in [
        ("y", true),
        ("n", false),
        ("yes", true),
        ("no", false),
        (" y ", true),
    ] {
        let (plain, mut console) = typing(&[answer]);
        let yours = input_loop::confirm(&mut console, "Again? ");
        let asked_again = console.shown().matches("Again? ").count() > 1;
        plain
            .yours(yours)
            .mistake_if(
                |_| asked_again,
                "An answer ends in a newline. Trim it before you compare it.",
            )
            .expect(meaning);
        plain
            .text(console.shown())
            .expect(&format!("Again? {answer}\n"));
    }

    let (unsure, mut console) = typing(&["maybe", "", "not yet", "y"]);
    unsure
        .yours(input_loop::confirm(&mut console, "Ready? "))
        .expect(true);
    unsure.text(console.shown()).snapshot("confirm");

    let (blank, mut console) = typing(&["  ", "n"]);
    input_loop::confirm(&mut console, "Ready? ");
    blank.require(
        !console.shown().contains("Type y or n."),
        "An answer of only spaces is an empty answer, so say nothing. Trim it first.",
    );

    let (gone, mut console) = typing(&[]);
    gone.yours(input_loop::confirm(&mut console, "Again? "))
        .expect(false);
}
