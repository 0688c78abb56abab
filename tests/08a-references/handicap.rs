use std::marker::PhantomData;

use super::*;
use kit::case;

#[test]
fn handicap() {
    let named =
        |points: [usize; 3]| Vec::from_iter(["Mika", "Zoë", "Omar"].into_iter().zip(points));
    for (before, after) in [
        ([7, 3, 9], [4, 0, 6]),
        ([2, 2, 5], [0, 0, 3]),
        ([8, 6, 0], [8, 6, 0]),
    ] {
        let levelling = case(format!("The players {:?}, after handicap:", named(before)));
        let player = |(name, points)| Player {
            name: String::from(name),
            points,
        };
        let mut players = Vec::from_iter(named(before).into_iter().map(player));
        super::handicap(&mut players);
        let left = players.iter().map(|one| (one.name.as_str(), one.points));
        levelling
            .yours(Vec::from_iter(left))
            .mistake(
                named([4, 0, 9]),
                "Omar has lost nothing, because by his turn the weakest player had 0 points. That \
                 is the bug which the compiler found. Read the number once, before any change.",
            )
            .expect(named(after));
    }
    case("What does handicap keep while it changes the players?").require(
        !Probe::<Player>::IS_CLONE,
        "The points are right, but `Player` can be cloned, and a clone copies the name as well. \
         Take `Clone` off it. The loop needs only one number, and a number is `Copy`.",
    );
}

/// Tells whether a type has `Clone`. A type's own constant is chosen before a trait's, but only
/// if its condition holds.
struct Probe<T>(PhantomData<T>);

#[allow(dead_code, reason = "only a wrong answer uses it")]
impl<T: Clone> Probe<T> {
    const IS_CLONE: bool = true;
}

trait Otherwise {
    const IS_CLONE: bool = false;
}

impl<T> Otherwise for Probe<T> {}
