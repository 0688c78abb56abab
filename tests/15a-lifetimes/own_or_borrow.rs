use super::*;
use kit::case;

const NAMES: [&str; 4] = ["Ana Maria Silva", "Mika Tanaka", "Omar", "Zoë van der Berg"];

#[test]
fn own_or_borrow() {
    for (full, expected) in NAMES.into_iter().zip(["Silva", "Tanaka", "Omar", "Berg"]) {
        let asking = case(format!("The family name of {full}:"));
        let name = String::from(full);
        // These lines suit a `String` too, so that a copy gets an explanation.
        let family = family_name(&name);
        let is_borrowed = name.as_bytes().as_ptr_range().contains(&family.as_ptr());
        asking
            .yours(family)
            .note("The family name is the last word, however many words there are.")
            .expect(expected);
        case("The family name is right.").require(
            is_borrowed,
            "But it is a copy. The last word is always a piece of the name, so `family_name` can \
             return a string slice. A caller who needs a `String` can still make one.",
        );
    }

    let shortening = case("Four names, each with its short name:");
    let row = |full: &str| {
        let name = String::from(full);
        let short: String = short_name(&name);
        format!("{name}: {short}")
    };
    shortening
        .text(NAMES.map(row).join("\n"))
        .mistake_if(
            |table| table.contains("Omar Omar"),
            "A name of one word stays as it is.",
        )
        .snapshot("short_names");

    let shortening = case("The short name of Li Li:");
    let name = String::from("Li Li");
    let short: String = short_name(&name);
    shortening
        .yours(short)
        .mistake("Li", "This name has two words, even if they are the same.")
        .expect("Li Li");
}
