//! Othello's two pages.

use board::Square;
use borrowing::flip_count;
use game::{Game, Outcome, Turn};
use turns::Disc;
use web::{Page, escape};

use crate::roster::Roster;
use crate::sitting::{LONGEST_NAME, Sitting};

/// Before the query of a game, this asks for the form that starts another.
pub const NEW_GAME: &str = "new=1";

/// What the page lets the visitor do.
#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// Choose a legal square.
    Click,
    /// Nothing: a computer is about to play here.
    Wait(Square),
    Over,
}

/// The form that starts a game. It has the players of the one that was `left`, and a way back to it.
pub fn seating_page(roster: &Roster, seed: u64, left: Option<&Sitting>) -> Page {
    let mut body = String::from(
        "<p>Trap your opponent's discs between your own, and they flip. Black moves first, and \
         whoever has more discs at the end wins.</p>\n<form>\n",
    );
    for (label, side, usual, seat) in [
        ("Black", "black", "human", left.map(|it| &it.black)),
        ("White", "white", "greedy", left.map(|it| &it.white)),
    ] {
        let (chosen, name) = seat.map_or((usual, ""), |seat| (&seat.kind, &seat.name));
        let name = escape(name);
        let options: String = roster
            .kinds()
            .iter()
            .map(|kind| option(kind, chosen))
            .collect();
        body += &format!(
            "<div class=\"fields\">\n<label class=\"wide\">{label} <select name=\"{side}\">{options}\
             </select></label>\n<label>{label}'s name <input name=\"{side}_name\" \
             value=\"{name}\" maxlength=\"{LONGEST_NAME}\" placeholder=\"optional\"></label>\n</div>\n"
        );
    }
    body += &format!(
        "<input type=\"hidden\" name=\"seed\" value=\"{seed}\">\n\
         <input type=\"hidden\" name=\"moves\" value=\"\">\n<button>Start</button>\n</form>\n"
    );
    if let Some(left) = left {
        let address = escape(&left.query(None));
        body += &format!("<p class=\"controls\"><a href=\"?{address}\">Back to the game</a></p>\n");
    }
    Page::new("Othello", body)
}

fn option(kind: &str, chosen: &str) -> String {
    let strength = match kind {
        "human" => " (a person)",
        "random" | "first" => " (very easy)",
        "greedy" | "engine-1" => " (easy)",
        "engine-2" => " (medium)",
        "engine-3" => " (hard)",
        "engine-4" => " (very hard)",
        "engine-5" => " (hardest)",
        _ => "",
    };
    let selected = if kind == chosen { " selected" } else { "" };
    let kind = escape(kind);
    format!("<option value=\"{kind}\"{selected}>{kind}{strength}</option>")
}

/// The newest moves, which a person may not have seen yet. There are several when the computer has
/// moved again because the person had to pass.
struct Recent {
    squares: Vec<Square>,
    before: Game,
}

impl Recent {
    fn of(sitting: &Sitting) -> Self {
        let mut before = sitting.game.clone();
        let mut squares = Vec::from_iter(before.undo());
        while let Turn::Pass { stuck } = before.turn()
            && is_person(sitting, stuck)
            && !is_person(sitting, stuck.opponent())
            && let Some(square) = before.undo()
        {
            squares.insert(0, square);
        }
        Self { squares, before }
    }
}

fn is_person(sitting: &Sitting, side: Disc) -> bool {
    [&sitting.black, &sitting.white][usize::from(side == Disc::White)].kind == "human"
}

/// `names` are Black's and White's, as plain text.
pub fn board_page(sitting: &Sitting, names: &[String; 2], action: Action) -> Page {
    let (game, recent) = (&sitting.game, Recent::of(sitting));
    let mut body = String::from("<div class=\"score\">\n");
    for side in [Disc::Black, Disc::White] {
        let class = if game.turn().mover() == Some(side) {
            "side moving"
        } else {
            "side"
        };
        let disc = disc(side, side.name(), "");
        let (name, count) = (name(names, side), game.board().count(side));
        body += &format!("<div class=\"{class}\">{disc}{name}<b>{count}</b></div>\n");
    }
    body += &format!(
        "</div>\n<p class=\"status\">{}</p>\n",
        status(game, &recent, names, action)
    );
    body += &grid(sitting, &recent, action);

    let next = match action {
        Action::Wait(square) => Some(format!("?{}", sitting.query(Some(square)))),
        _ => None,
    };
    let again = if action == Action::Over {
        "Play again"
    } else {
        "New game"
    };
    body += "<p class=\"controls\">";
    // Each keeps its place, so that none moves under a finger. Continue is for a browser that is set
    // not to go on by itself.
    for (label, address) in [
        ("Undo", undo(sitting)),
        ("Continue", next.clone()),
        (again, Some(format!("?{NEW_GAME}&{}", sitting.query(None)))),
    ] {
        body += &match address {
            Some(address) => format!("<a href=\"{}\">{label}</a>", escape(&address)),
            None => format!("<span>{label}</span>"),
        };
    }
    body += "</p>\n<p class=\"aside\">";
    if action == Action::Click {
        body += "A yellow dot is a square where you may play. ";
    }
    if let Some(square) = recent.squares.last() {
        body += &format!("A red dot marks the last move, {square}.");
    }
    body += "</p>\n";
    Page {
        next,
        ..Page::new("Othello", body)
    }
}

/// `bdi` keeps a name that is written from right to left from turning its sentence around.
fn name(names: &[String; 2], side: Disc) -> String {
    format!(
        "<bdi>{}</bdi>",
        escape(&names[usize::from(side == Disc::White)])
    )
}

fn status(game: &Game, recent: &Recent, names: &[String; 2], action: Action) -> String {
    let name = |side| name(names, side);
    let next = |mover| match action {
        Action::Click => format!("{} to move.", name(mover)),
        _ => format!("{} is thinking.", name(mover)),
    };
    let now = match game.turn() {
        Turn::Play(mover) => next(mover),
        Turn::Pass { stuck } => {
            format!(
                "{} has no move, and passes. {}",
                name(stuck),
                next(stuck.opponent())
            )
        }
        Turn::Over(Outcome::Win(side))
            if names[usize::from(side == Disc::White)] == side.name() =>
        {
            format!("{} wins.", name(side))
        }
        Turn::Over(Outcome::Win(side)) => format!("{} wins with {}.", name(side), side.name()),
        Turn::Over(Outcome::Draw) => String::from("It is a draw."),
    };
    match (&recent.squares[..], recent.before.turn().mover()) {
        ([earlier @ .., last], Some(mover)) if !earlier.is_empty() => {
            let earlier = Vec::from_iter(earlier.iter().map(Square::to_string)).join(", ");
            let (stuck, mover) = (name(mover.opponent()), name(mover));
            format!("{stuck} had to pass, so {mover} played {earlier} and {last}. {now}")
        }
        _ => now,
    }
}

/// The address before the last move that a person made.
fn undo(sitting: &Sitting) -> Option<String> {
    let mut earlier = sitting.clone();
    loop {
        earlier.game.undo()?;
        if is_person(sitting, earlier.game.turn().mover()?) {
            return Some(format!("?{}", earlier.query(None)));
        }
    }
}

fn grid(sitting: &Sitting, recent: &Recent, action: Action) -> String {
    let mut html = String::from("<div class=\"board\">\n<i></i>");
    html.extend(('a'..='h').map(|column| format!("<i aria-hidden=\"true\">{column}</i>")));
    for square in Square::all() {
        if square.x() == 1 {
            html += &format!("\n<i aria-hidden=\"true\">{}</i>", square.y());
        }
        let inside = match sitting.game.board().get(square) {
            Some(side) => placed(square, side, recent),
            None if action == Action::Click => link(sitting, square),
            None => String::new(),
        };
        html += &format!("<div id=\"{square}\">{inside}</div>");
    }
    html + "\n</div>\n"
}

fn placed(square: Square, side: Disc, recent: &Recent) -> String {
    let class = if recent.squares.contains(&square) {
        " last"
    } else if recent.before.board().get(square) != Some(side) {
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
