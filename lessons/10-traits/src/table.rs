//! Given: the loop that runs a game between any two players.

use game::{Game, Outcome, Screen, Turn};
use input_loop::Console;
use turns::Disc;

use crate::{Choice, Player};

/// Two players, and how their game is shown.
pub struct Table {
    /// Moves first.
    pub black: Box<dyn Player>,
    /// Moves second.
    pub white: Box<dyn Player>,
    /// Colour and symbols.
    pub screen: Screen,
}

impl Table {
    /// Plays `game` until it is over or somebody quits.
    pub fn play(&mut self, game: &mut Game, console: &mut Console) {
        while let Some(mover) = game.turn().mover() {
            if let Turn::Pass { stuck } = game.turn() {
                console.say(&format!("{} has no move, and passes.", self.label(stuck)));
            }
            if self.player(mover).is_person() {
                console.say(&format!("\n{}", self.screen.draw(game)));
            }
            let label = self.label(mover);
            match self.player(mover).choose(game, console) {
                Choice::Place(square) => match game.play(square) {
                    Ok(flipped) => {
                        console.say(&format!("{label} plays {square} and flips {flipped}."));
                    }
                    Err(error) => {
                        console.say(&format!("{label} cannot play: {error}."));
                        // A computer would make the same choice again, for ever.
                        return;
                    }
                },
                Choice::Undo => self.undo(game, console),
                Choice::Quit => {
                    console.say(&format!("{label} leaves the game."));
                    return;
                }
            }
        }
        console.say(&format!("\n{}", self.screen.draw(game)));
        match game.turn() {
            Turn::Over(Outcome::Win(side)) => console.say(&format!("{} wins.", self.label(side))),
            _ => console.say("It is a draw."),
        }
    }

    /// Goes back to the last move that a person made. Taking back only the computer's reply
    /// would be no use: it would play the same again.
    fn undo(&mut self, game: &mut Game, console: &mut Console) {
        let mut earlier = game.clone();
        while let Some(square) = earlier.undo() {
            if let Some(mover) = earlier.turn().mover()
                && self.player(mover).is_person()
            {
                *game = earlier;
                console.say(&format!("{square} is taken back."));
                return;
            }
        }
        console.say("There is no move to take back.");
    }

    fn player(&mut self, side: Disc) -> &mut dyn Player {
        match side {
            Disc::Black => self.black.as_mut(),
            Disc::White => self.white.as_mut(),
        }
    }

    fn label(&mut self, side: Disc) -> String {
        format!("{} {}", self.screen.symbol(side), self.player(side))
    }
}
