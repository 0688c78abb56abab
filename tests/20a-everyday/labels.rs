use super::Tile::{Coins, Lava, Monster, Pit};
use super::{is_deadly, raid};
use kit::case;

#[test]
fn labels() {
    let monsters = (0..=u8::MAX).map(|level| (Monster(level), level >= 5));
    let others = [(Lava, true), (Pit, false), (Coins(7), false)];
    for (tile, expected) in others.into_iter().chain(monsters) {
        case(format!("is_deadly({tile:?})"))
            .yours(is_deadly(tile))
            .note("Only lava is deadly, and every monster of level 5 or more.")
            .expect(expected);
    }

    let raiding = |floors: &[Vec<_>]| {
        let lines = floors.iter().map(|floor| format!("{floor:?}\n"));
        case("The coins saved from these floors:")
            .showing(String::from_iter(lines))
            .yours(raid(floors))
    };
    raiding(&[vec![Coins(1), Monster(4), Coins(2)], vec![Coins(40)]])
        .note("Nothing here stops the hero, so she saves every coin.")
        .expect(43);
    raiding(&[vec![Coins(1), Pit, Coins(2)], vec![Coins(40)]])
        .mistake(
            43,
            "The hero walked past the pit. A plain `continue` goes on to the next tile, and she \
             must go on to the next floor.",
        )
        .mistake(
            41,
            "The coin before the pit was saved, although she never reached the end of that \
             floor. A plain `break` still runs the rest of the outer loop's body.",
        )
        .note("A pit loses the coins of its own floor, and the raid goes on with the next.")
        .expect(40);
    for deadly in [Lava, Monster(5)] {
        raiding(&[vec![Coins(1)], vec![Coins(20), deadly], vec![Coins(300)]])
            .mistake_if(
                |&saved| saved > 300,
                "The raid went on after the deadly tile. Both loops must end there, and a plain \
             `break` ends only the inner one.",
            )
            .note("She keeps the coins of the floors that she has finished, and no others.")
            .expect(1);
    }
    raiding(&[vec![Pit, Lava], vec![], vec![Coins(5)]])
        .note("She falls down the pit, and so never meets the lava behind it.")
        .expect(5);
    case("The coins saved from no floors at all:")
        .yours(raid(&[]))
        .expect(0);
}
