//! Drill: the compiler points at the body of `play`, but there is nothing wrong with that body.
//! Some signatures in this file ask for more than they need. Repair them, and change no body.

/// A game in which the two players have taken turns, with no pass.
struct Game {
    names: [String; 2],
    moves: Vec<usize>,
}

impl Game {
    /// The name of the player who moves next.
    fn mover(&mut self) -> &str {
        &self.names[self.moves.len() % 2]
    }

    /// The number of the next turn. The first is 1.
    fn turn(&mut self) -> usize {
        self.moves.len() + 1
    }

    /// Records a move, and returns the prompt for the next one.
    fn play(&mut self, square: usize) -> String {
        self.moves.push(square);
        let name = self.mover();
        let turn = self.turn();
        format!("Turn {turn}: {name} to move")
    }
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/08a-references/ask_less.rs"]
mod checks;
