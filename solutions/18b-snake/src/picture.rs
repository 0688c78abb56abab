//! One frame, drawn from nothing but the game.

use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Paragraph};
use snake_rules::{Game, Square};

pub fn draw(frame: &mut Frame, game: &Game, best: usize) {
    let row = |y| Line::from_iter((0..game.field().width).map(|x| look(game, Square { x, y })));
    let rows = Text::from_iter((0..game.field().height).map(row));
    let wall = Block::bordered().border_type(BorderType::Rounded);
    let field = Paragraph::new(rows).block(wall);
    let (width, height) = (2 * game.field().width + 2, game.field().height + 2);

    let parts = Layout::vertical([Length(1), Length(height), Length(1)]).flex(Flex::Center);
    let [top, middle, bottom] = parts.areas(frame.area());
    let place = middle.centered_horizontally(Length(width));
    frame.render_widget(field, place);

    let scores = format!("score {}    best {best}", game.score());
    frame.render_widget(Line::from(scores).bold().centered(), top);
    let words = if (place.width, place.height) != (width, height) {
        "The field does not fit. Make the window larger.".red()
    } else if game.is_over() {
        "Game over. Press r to play again, or q to leave.".red()
    } else {
        "Steer with the arrows. Press q to leave.".dim()
    };
    frame.render_widget(Line::from(words).centered(), bottom);
}

/// A letter is twice as tall as it is wide, so each square gets two.
fn look(game: &Game, square: Square) -> Span<'static> {
    if square == game.head() {
        "@ ".black().on_light_green()
    } else if game.body().contains(&square) {
        "██".green()
    } else if game.food() == Some(square) {
        "● ".light_red()
    } else {
        "  ".into()
    }
}
