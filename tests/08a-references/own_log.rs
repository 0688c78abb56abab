use super::*;
use kit::case;

#[test]
fn own_log() {
    let empty = case("The text of a new log:");
    let log = Log::new();
    empty.text(read(&log)).expect("");

    let welcoming = case("The log, after a league welcomes Mika, Zoë and Omar:");
    let names = Vec::from(["Mika", "Zoë", "Omar"].map(String::from));
    let mut league = League { names, log };
    league.welcome_all();
    welcoming
        .text(read(&league.log))
        .mistake_if(
            |text| text.starts_with("0."),
            "The lines are numbered from 1.",
        )
        .mistake_if(
            |text| text.contains("Mika!2"),
            "Each line must end with a newline.",
        )
        .snapshot("welcome");

    let adding = case("The same log, after add(\"Zoë wins.\"):");
    let before = read(&league.log);
    league.log.add("Zoë wins.");
    adding
        .text(read(&league.log))
        .expect(&format!("{}\n5. Zoë wins.\n", before.trim_end()));
}

/// `text` may return a `&str`, a `&String` or a `String`.
fn read(log: &Log) -> String {
    log.text().to_string()
}
