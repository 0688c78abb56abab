use super::*;
use kit::case;

/// It can lend its name, and can do nothing else.
struct Player(&'static str);

impl AsRef<str> for Player {
    fn as_ref(&self) -> &str {
        self.0
    }
}

#[test]
fn as_ref() {
    case("Ana, Roberto and Mika, each as a &str:")
        .yours(column_width(["Ana", "Roberto", "Mika"].as_slice()))
        .expect(7);
    case("Li and Zoë, each as a String:")
        .yours(column_width(["Li", "Zoë"].map(String::from).as_slice()))
        .mistake(
            4,
            "`len` counts bytes, and ë takes two. Count the characters.",
        )
        .expect(3);
    case("Omar and Li, each as a Player that can lend its name:")
        .yours(column_width(["Omar", "Li"].map(Player).as_slice()))
        .expect(4);
    let nobody: &[String] = &[];
    case("No names at all:")
        .yours(column_width(nobody))
        .expect(0);
}
