//! Snake in a window, on the rules that the terminal's game uses.

use macroquad::prelude::*;
use snake_rules::{Direction, Field, Game, Square, Turns};

const FIELD: Field = Field {
    width: 24,
    height: 16,
};
const SECONDS_A_TICK: f64 = 0.12;
const ARROWS: [(KeyCode, Direction); 4] = [
    (KeyCode::Left, Direction::Left),
    (KeyCode::Up, Direction::Up),
    (KeyCode::Right, Direction::Right),
    (KeyCode::Down, Direction::Down),
];

#[macroquad::main("Snake")]
async fn main() {
    rand::srand(miniquad::date::now() as u64);
    let (mut game, mut turns) = (Game::new(FIELD, &[]), Turns::default());
    let mut next_tick = get_time() + SECONDS_A_TICK;
    while !is_key_pressed(KeyCode::Q) {
        for (key, turn) in ARROWS {
            if is_key_pressed(key) {
                turns.ask(turn, game.heading());
            }
        }
        if is_key_pressed(KeyCode::R) {
            (game, turns) = (Game::new(FIELD, &[]), Turns::default());
        }
        if get_time() >= next_tick {
            game.tick(turns.take());
            next_tick = get_time() + SECONDS_A_TICK;
        }
        game.feed(|count| rand::gen_range(0, count));
        draw(&game);
        next_frame().await;
    }
}

fn draw(game: &Game) {
    let (width, height) = (f32::from(FIELD.width), f32::from(FIELD.height));
    let side = (screen_width() / width).min(screen_height() / (height + 2.0));
    let fill = |Square { x, y }, colour| {
        let (x, y) = (f32::from(x) * side, f32::from(y) * side);
        draw_rectangle(x + 1.0, y + 1.0, side - 2.0, side - 2.0, colour);
    };
    clear_background(DARKGRAY);
    draw_rectangle(0.0, 0.0, width * side, height * side, BLACK);
    if let Some(food) = game.food() {
        fill(food, RED);
    }
    for &square in game.body() {
        fill(square, DARKGREEN);
    }
    fill(game.head(), GREEN);

    let mut words = format!("Score {}", game.score());
    if game.is_over() {
        words += "    Game over: r plays again, q leaves";
    }
    draw_text(&words, side / 2.0, (height + 1.3) * side, side, WHITE);
}
