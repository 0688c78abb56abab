//! Drill: `both_sides` must return two mutable references at once. It calls `player` twice, and
//! each call borrows the whole game. Write its body in a way that lets the compiler see that the
//! two references point at different things. Keep the signature.

#[derive(Clone, Copy, Debug, PartialEq)]
enum Disc {
    Black,
    White,
}

struct Player {
    discs: usize,
}

struct Game {
    black: Player,
    white: Player,
}

impl Game {
    /// The player who has this colour.
    fn player(&mut self, side: Disc) -> &mut Player {
        match side {
            Disc::Black => &mut self.black,
            Disc::White => &mut self.white,
        }
    }

    /// The player who has the colour `mover`, and then the other player.
    fn both_sides(&mut self, mover: Disc) -> (&mut Player, &mut Player) {
        let other = match mover {
            Disc::Black => Disc::White,
            Disc::White => Disc::Black,
        };
        (self.player(mover), self.player(other))
    }
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/08a-references/both_sides.rs"]
mod checks;
