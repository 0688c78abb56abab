use super::*;
use kit::case;

#[test]
fn both_sides() {
    for (mover, after) in [(Disc::Black, (13, 5)), (Disc::White, (8, 10))] {
        let moving = case(format!(
            "Black has 10 discs and White has 7. {mover:?} moves, so the first player of the pair \
             gains 3 and the second loses 2. Black's discs, and White's:"
        ));
        let mut game = Game {
            black: Player { discs: 10 },
            white: Player { discs: 7 },
        };
        let (first, second): (&mut Player, &mut Player) = game.both_sides(mover);
        first.discs += 3;
        second.discs -= 2;
        let discs = (game.player(Disc::Black).discs, game.white.discs);
        moving
            .yours(discs)
            .note("The mover comes first in the pair, whichever colour that is.")
            .expect(after);
    }
}
