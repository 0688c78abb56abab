//! Given: Nim's four pages. Every link holds the whole game as it will be after the click.

use heaps::{Ending, Move, Nim, Side, count_stones};
use nim_sum::{Level, random_heaps};

use crate::error::optional;
use crate::page::{button, choice};
use crate::{LARGEST_HEAP, Page, QueryError, Settings, escape, heap_names, heap_size};

/// The form that starts a game. Heaps that the query does not give are chosen from `seed`.
pub fn set_up_page(query: &str, seed: u64) -> Result<Page, QueryError> {
    let Settings { level, ending } = Settings::try_from(query)?;
    let mut fields = String::new();
    let random = random_heaps(seed).into_iter().cycle();
    for (name, random) in heap_names(query)?.iter().zip(random) {
        let size = optional(heap_size(query, name))?.unwrap_or(random);
        let (number, least) = (&name[1..], size.min(1));
        fields += &format!(
            "<label>Heap {number} <input type=\"number\" name=\"{name}\" value=\"{size}\" \
             min=\"{least}\" max=\"{LARGEST_HEAP}\" required></label>\n"
        );
    }
    let level = match level {
        Level::Simple => "simple",
        Level::Perfect => "perfect",
    };
    let ending = match ending {
        Ending::LastLoses => "loses",
        Ending::LastWins => "wins",
    };
    let mut body = format!(
        "<p>On your turn, take as many stones as you like from one heap.</p>\n\
         <form>\n<input type=\"hidden\" name=\"P0\" value=\"1\">\n\
         <div class=\"fields\">\n{fields}</div>\n<div class=\"fields\">\n{}{}</div>\n\
         <button>Start</button>\n</form>\n",
        choice("The computer is", "computer", ["simple", "perfect"], level),
        choice("The last stone", "last", ["loses", "wins"], ending),
    );
    let mut pairs = form_urlencoded::parse(query.as_bytes());
    if let Some((_, left)) = pairs.find(|(name, _)| name == "back") {
        let address = escape(&left);
        body += &format!("<p class=\"controls\"><a href=\"?{address}\">Back to the game</a></p>\n");
    }
    Ok(Page::new("Nim", body))
}

/// The heaps, with each stone a link that takes it and all to its right.
pub fn persons_page(game: &Nim, settings: Settings) -> Page {
    let stone = |chosen: Move| match game.after(chosen) {
        Ok(next) => {
            let address = escape(&settings.query(&next));
            format!("<a class=\"stone\" href=\"?{address}\" aria-label=\"{chosen}\"></a>")
        }
        Err(_) => still_stone(false),
    };
    let status = "Your turn. Choose a stone, to take it and all to its right.";
    game_page(game, settings, status, &stone, "")
}

/// The heaps with the computer's move marked, and a button that confirms it.
pub fn computers_page(game: &Nim, settings: Settings) -> Page {
    let plan = settings.level.choose(game);
    let Some((plan, Ok(next))) = plan.map(|plan| (plan, game.after(plan))) else {
        return Page::problem(500, "The computer found no legal move.");
    };
    let stone =
        |chosen: Move| still_stone(chosen.heap == plan.heap && chosen.stones <= plan.stones);
    let (stones, number) = (count_stones(plan.stones), plan.heap + 1);
    let status = format!("The computer takes {stones} from heap {number}.");
    let confirm = button("Confirm its move", &settings.query(&next));
    game_page(game, settings, &status, &stone, &confirm)
}

/// Who won, and a link to another game.
pub fn result_page(game: &Nim, settings: Settings) -> Page {
    let trophy = if game.winner() == Some(Side::Person) {
        " 🏆"
    } else {
        ""
    };
    let status = game.result().unwrap_or_default() + trophy;
    game_page(game, settings, &status, &|_| still_stone(false), "")
}

fn still_stone(is_taken: bool) -> String {
    let class = if is_taken { "stone taken" } else { "stone" };
    format!("<span class=\"{class}\"></span>")
}

/// `stone` draws a stone, given the move that takes it and all to its right. `action` has a place of
/// its own, where the second half of a double click finds nothing on the next page.
fn game_page(
    game: &Nim,
    settings: Settings,
    status: &str,
    stone: &dyn Fn(Move) -> String,
    action: &str,
) -> Page {
    let mut body = format!(
        "<p class=\"aside\">{}</p>\n<p class=\"status\">{status}</p>\n{action}<div class=\"heaps\">\n",
        game.ending
    );
    for (heap, &size) in game.heaps.iter().enumerate() {
        let (number, count) = (heap + 1, count_stones(size));
        body += &format!("<div class=\"heap\"><h2>Heap {number} <small>{count}</small></h2>\n");
        let row: Vec<_> = (1..=size)
            .rev()
            .map(|stones| stone(Move { heap, stones }))
            .collect();
        for group in row.chunks(5) {
            body += &format!("<span class=\"five\">\n{}\n</span>\n", group.join("\n"));
        }
        body += "</div>\n";
    }
    let back = String::from_iter(form_urlencoded::byte_serialize(
        settings.query(game).as_bytes(),
    ));
    let again = escape(&format!("{}&back={back}", settings.pairs()));
    let label = if game.winner().is_some() {
        "Play again"
    } else {
        "New game"
    };
    body += &format!("</div>\n<p class=\"controls\"><a href=\"?P0=0{again}\">{label}</a></p>\n");
    Page::new("Nim", body)
}
