//! Given: Othello's two pages.

use board::{Board, Square};
use borrowing::flip_count;
use game::{Outcome, Turn};
use turns::Disc;

use crate::othello::LONGEST_NAME;
use crate::page::{button, choice};
use crate::{Page, Roster, Sitting, escape};

/// What the page lets the visitor do.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    /// Choose a legal square.
    Click,
    /// Nothing: a computer is about to play here.
    Wait(Square),
    Over,
}

pub(crate) fn seating_page(roster: &Roster, seed: u64) -> Page {
    let mut body = String::from(
        "<p>Trap your opponent's discs between your own, and they flip.</p>\n<form>\n",
    );
    for (label, side, kind) in [("Black", "black", "human"), ("White", "white", "greedy")] {
        body += &format!(
            "<div class=\"fields\">\n{}<label>{label}'s name <input name=\"{side}_name\" \
             maxlength=\"{LONGEST_NAME}\" placeholder=\"optional\"></label>\n</div>\n",
            choice(label, side, roster.kinds(), kind)
        );
    }
    body += &format!(
        "<input type=\"hidden\" name=\"seed\" value=\"{seed}\">\n\
         <input type=\"hidden\" name=\"moves\" value=\"\">\n<button>Start</button>\n</form>\n"
    );
    Page::new("Othello", body)
}

/// `names` are Black's and White's, as plain text.
pub(crate) fn board_page(sitting: &Sitting, names: &[String; 2], action: Action) -> Page {
    let game = &sitting.game;
    // `bdi` keeps a name that is written from right to left from turning its sentence around.
    let name = |side| {
        format!(
            "<bdi>{}</bdi>",
            escape(&names[usize::from(side == Disc::White)])
        )
    };
    let mut body = String::from("<div class=\"score\">\n");
    for side in [Disc::Black, Disc::White] {
        let class = if game.turn().mover() == Some(side) {
            "side moving"
        } else {
            "side"
        };
        let disc = disc(side, side.name(), "");
        let (name, count) = (name(side), game.board().count(side));
        body += &format!("<div class=\"{class}\">{disc}{name}<b>{count}</b></div>\n");
    }
    let next = |mover| match action {
        Action::Click => format!("{} to move.", name(mover)),
        _ => format!("{} is thinking.", name(mover)),
    };
    let status = match game.turn() {
        Turn::Play(mover) => next(mover),
        Turn::Pass { stuck } => {
            format!(
                "{} has no move, and passes. {}",
                name(stuck),
                next(stuck.opponent())
            )
        }
        Turn::Over(Outcome::Win(side)) => format!("{} wins.", name(side)),
        Turn::Over(Outcome::Draw) => String::from("It is a draw."),
    };
    body += &format!(
        "</div>\n<p class=\"status\">{status}</p>\n{}",
        grid(sitting, action)
    );

    let mut page_after = None;
    match action {
        Action::Click => {}
        Action::Wait(square) => page_after = Some(format!("?{}", sitting.query(Some(square)))),
        Action::Over => body += &button("Play again", ""),
    }
    let last = game
        .moves()
        .pop()
        .map(|square| format!("The last move was {square}. Back undoes it. "));
    body += &format!(
        "<p class=\"aside\">{}<a href=\"?\">New game</a>",
        last.unwrap_or_default()
    );
    if let Some(address) = &page_after {
        // For a browser that is set not to go on by itself.
        body += &format!(" <a href=\"{}\">Continue</a>", escape(address));
    }
    body += "</p>\n";
    Page {
        next: page_after,
        ..Page::new("Othello", body)
    }
}

fn grid(sitting: &Sitting, action: Action) -> String {
    let mut earlier = sitting.game.clone();
    let last = earlier.undo();
    let mut html = String::from("<div class=\"board\">\n<i></i>");
    html.extend(('a'..='h').map(|column| format!("<i aria-hidden=\"true\">{column}</i>")));
    for square in Square::all() {
        if square.x() == 1 {
            html += &format!("\n<i aria-hidden=\"true\">{}</i>", square.y());
        }
        let inside = match sitting.game.board().get(square) {
            Some(side) => placed(square, side, last, earlier.board()),
            None if action == Action::Click => link(sitting, square),
            None => String::new(),
        };
        html += &format!("<div id=\"{square}\">{inside}</div>");
    }
    html + "\n</div>\n"
}

fn placed(square: Square, side: Disc, last: Option<Square>, earlier: &Board) -> String {
    let class = if last == Some(square) {
        " last"
    } else if earlier.get(square) != Some(side) {
        " flipped"
    } else {
        ""
    };
    disc(side, &format!("{square} {}", side.name()), class)
}

fn disc(side: Disc, label: &str, class: &str) -> String {
    let colour = side.name().to_lowercase();
    format!("<span class=\"disc {colour}{class}\" role=\"img\" aria-label=\"{label}\"></span>")
}

/// Empty unless the move is legal.
fn link(sitting: &Sitting, square: Square) -> String {
    let Ok(mover) = sitting.game.check(square) else {
        return String::new();
    };
    let address = escape(&sitting.query(Some(square)));
    let colour = mover.name().to_lowercase();
    let flips = flip_count(sitting.game.board(), square, mover);
    format!(
        "<a class=\"legal {colour}\" href=\"?{address}\" aria-label=\"play {square}, flipping {flips}\"></a>"
    )
}
