use super::*;
use kit::case;

#[test]
fn status() {
    let examples = [
        (5, 4, "it was open, and it is nearly over"),
        (1, 1, "it was nearly over, and it is over"),
        (9, 2, "it was open, and it is open"),
    ];
    for (stones, taken, expected) in examples {
        case(format!("The report on taking {taken} from {stones}:"))
            .yours(report(&mut Nim { stones }, taken))
            .expect(expected);
    }

    let keeping = case("The status of a game with no stones, after that game is dropped:");
    let kept: &str = {
        let game = Nim { stones: 0 };
        game.status()
    };
    keeping.yours(kept).expect("over");
}
