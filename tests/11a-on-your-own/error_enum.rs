use super::join;
use kit::case;

fn message(error: &dyn std::error::Error) -> String {
    error.to_string()
}

#[test]
fn error_enum() {
    let joining = case("Some people ask for one of two seats. Each refusal prints your error:");
    let mut players = Vec::new();
    let mut told = String::new();
    for name in ["Zoë", "", "Zoë", "Omar", "Omar", "Ana"] {
        let answer = match join(&mut players, 2, name.to_owned()) {
            Ok(()) => "welcome".to_owned(),
            Err(error) => message(&error),
        };
        told += &format!("{name:?}: {answer}.\n");
    }
    joining
        .text(told)
        .mistake_if(
            |told| told.contains("\n."),
            "A message does not end its line, because it may become part of a longer one. Use \
             write!, and not writeln!.",
        )
        .mistake_if(
            |told| told.contains("Mika") || told.contains('4'),
            "Mika and 4 are only examples. Give the variant's field a name in the pattern, and \
             print that.",
        )
        .mistake_if(
            |told| told.contains(".."),
            "The full stop is the check's own. A message has none, because it may become part of \
             a longer one.",
        )
        .snapshot("joining");
}
