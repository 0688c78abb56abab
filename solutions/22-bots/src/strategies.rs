//! Ways to decide between hitting and standing.

use table::{Action, View};

// ANCHOR: strategy_type
/// Any function or closure that can play.
pub type Strategy = Box<dyn FnMut(&View) -> Action>;

/// The strategies that `by_name` knows, from the worst to the best.
pub const NAMES: [&str; 4] = ["seventeen", "aces", "basic", "upcard"];
// ANCHOR_END: strategy_type

// ANCHOR: stand_if
fn stand_if(condition: bool) -> Action {
    if condition {
        Action::Stand
    } else {
        Action::Hit
    }
}
// ANCHOR_END: stand_if

// ANCHOR: stand_on
/// A strategy that counts every ace as 1, and stands on `limit` or more.
pub fn stand_on(limit: u32) -> impl Fn(&View) -> Action {
    move |view: &View| stand_if(view.total().low >= limit)
}
// ANCHOR_END: stand_on

// ANCHOR: aces
/// Stands if some way of counting the aces gives 17 to 21.
pub fn aces(view: &View) -> Action {
    stand_if(view.total().points() >= 17)
}
// ANCHOR_END: aces

// ANCHOR: basic
/// Stands on a hard 17 or more, and on a soft 18 or more.
pub fn basic(view: &View) -> Action {
    let total = view.total();
    let limit = if total.is_soft() { 18 } else { 17 };
    stand_if(total.points() >= limit)
}
// ANCHOR_END: basic

// ANCHOR: upcard
/// Stands on a hard 12 to 16 if the dealer shows a 2 to 6. Otherwise it plays as `basic` does.
pub fn upcard(view: &View) -> Action {
    let total = view.total();
    match (total.points(), view.shown.value()) {
        (12..=16, 2..=6) if !total.is_soft() => Action::Stand,
        _ => basic(view),
    }
}
// ANCHOR_END: upcard

// ANCHOR: by_name
/// The strategy that has one of the `NAMES`. `seventeen` is `stand_on(17)`.
pub fn by_name(name: &str) -> Option<Strategy> {
    match name {
        "seventeen" => Some(Box::new(stand_on(17))),
        "aces" => Some(Box::new(aces)),
        "basic" => Some(Box::new(basic)),
        "upcard" => Some(Box::new(upcard)),
        _ => None,
    }
}
// ANCHOR_END: by_name
