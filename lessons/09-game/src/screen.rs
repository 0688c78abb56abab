//! Given: takes the board that you drew in lesson 6, and adds the legal moves, the score and colour.

use board::Square;
use borrowing::legal_moves;
use tabletop::on_green;
use turns::Disc;
use types::score_line;

use crate::Game;

/// How a game is shown. The default is plain text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    /// Paint the board green, and light up the last move.
    pub colour: bool,
    /// Use `X`, `O` and `.`, which have the same width in every font.
    pub ascii: bool,
}

impl Screen {
    /// One side's disc.
    pub fn symbol(self, side: Disc) -> String {
        self.restyle(&side.symbol().to_string())
    }

    /// The board, with `*` on each legal move, and the score below it.
    pub fn draw(self, game: &Game) -> String {
        let board = game.board();
        let legal = game.turn().mover().map(|mover| legal_moves(board, mover));
        let (legal, last) = (legal.unwrap_or_default(), game.moves().pop());

        let mut text = String::new();
        let mut squares = Square::all();
        for mark in board.draw().replace("● ", "●").replace("○ ", "○").chars() {
            if !['●', '○', '・'].contains(&mark) {
                text.push(mark);
                continue;
            }
            let square = squares.next();
            let is_legal = square.is_some_and(|square| legal.contains(&square));
            text += &self.cell(if is_legal { '*' } else { mark }, square == last);
        }
        let score = score_line(board.count(Disc::Black), board.count(Disc::White));
        format!("{text}  1 2 3 4 5 6 7 8\n{}", self.restyle(&score))
    }

    /// One square, two columns wide.
    fn cell(self, mark: char, is_last_move: bool) -> String {
        let glyph = match (mark, self.ascii) {
            // Many fonts lack the wide dot.
            ('・', false) if self.colour => "· ".to_string(),
            ('・', false) => "・".to_string(),
            ('・', true) => ". ".to_string(),
            // Painted white, a filled circle looks more like a white disc than a ring does.
            ('○', false) if self.colour => "● ".to_string(),
            _ => self.letters(&format!("{mark} ")),
        };
        if self.colour {
            on_green(&glyph, mark, is_last_move)
        } else {
            glyph
        }
    }

    /// Makes the discs in a sentence look like those on the board.
    fn restyle(self, text: &str) -> String {
        if !self.colour {
            return self.letters(text);
        }
        let (black, white) = (self.cell('●', false), self.cell('○', false));
        text.replace('●', &black).replace('○', &white)
    }

    fn letters(self, text: &str) -> String {
        if self.ascii {
            text.replace('●', "X").replace('○', "O")
        } else {
            text.to_string()
        }
    }
}
