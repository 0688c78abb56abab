use super::*;
use kit::case;

#[test]
fn countdown() {
    let items = |left| Countdown { left }.take(9).collect::<Vec<usize>>();
    case("The items of Countdown { left: 3 }, but no more than nine:")
        .yours(items(3))
        .mistake(
            [3; 9],
            "`next` must change `self.left`, or it gives the same item for ever.",
        )
        .mistake(
            [2, 1, 0],
            "Return the number as it was before you made it smaller.",
        )
        .expect([3, 2, 1]);
    case("The items of Countdown { left: 0 }:")
        .yours(items(0))
        .expect([0; 0]);
}
