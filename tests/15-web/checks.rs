//! The checks of lesson 15, one for each exercise. Read them as examples.

use heaps::Side::{self, Computer, Person};
use heaps::{Ending, Nim};
use kit::{Dice, call, case};
use web::QueryError::{self, BadSize, BadTurn, Missing, Repeated};
use web::{Page, Settings, State};

fn playing(mover: Side, heaps: &[usize]) -> Result<State, QueryError> {
    let heaps = heaps.to_vec();
    Ok(State::Playing { mover, heaps })
}

/// Many games, each with its query.
fn games() -> impl Iterator<Item = (Side, Vec<usize>, String)> {
    let mut dice = Dice::seeded(15);
    (0..100).map(move |_| {
        let (mover, turn) = dice.pick(&[(Person, 1), (Computer, -1)]);
        let heaps: Vec<_> = (0..dice.roll(3..=12)).map(|_| dice.roll(0..=20)).collect();
        let pairs = (0..heaps.len()).map(|heap| format!("&P{}={}", heap + 1, heaps[heap]));
        let query = format!("P0={turn}{}", pairs.collect::<String>());
        (mover, heaps, query)
    })
}

#[test]
fn parameter() {
    let ask = |query, name| {
        case(format!("parameter({query:?}, {name:?})")).yours(web::parameter(query, name))
    };
    ask("P0=1&P1=3&P2=4", "P1").expect(Ok("3"));
    ask("P2=14&P0=-1", "P0").expect(Ok("-1"));
    ask("P0=1&P1=3", "P2").expect(Err(Missing("P2".into())));
    ask("", "P0").expect(Err(Missing("P0".into())));
    ask("P1=3&P2=4&P1=9", "P1")
        .note("Nobody can tell which of the two was meant, so the query is refused.")
        .expect(Err(Repeated("P1".into())));
    ask("P1=3&P1=3&P1=3", "P1").expect(Err(Repeated("P1".into())));
    ask("P10=7&P1=3&XP1=8", "P1")
        .note("The whole name must be equal. P10 is not P1.")
        .expect(Ok("3"));
    ask("name=a=b", "name")
        .note("Only the first = ends the name. `split_once` does that.")
        .expect(Ok("a=b"));
    ask("P1&&P2=&é=ö", "P2")
        .note("A piece with no = is ignored, and a value may be empty.")
        .expect(Ok(""));
    ask("P1&P2=4", "P1")
        .note("A piece with no = is ignored.")
        .expect(Err(Missing("P1".into())));
    ask("P1&P1=3", "P1")
        .note("A piece with no = is ignored, so it does not repeat the name.")
        .expect(Ok("3"));
    ask("P1=&P1=3", "P1")
        .note("A pair with an empty value is still a pair.")
        .expect(Err(Repeated("P1".into())));
    ask("P1=3&P1=9&P2=4", "P2")
        .note("Only the name that is asked for must be there exactly once.")
        .expect(Ok("4"));
}

#[test]
fn heap_size() {
    let ask = |query: &str| {
        case(format!("heap_size({query:?}, \"P2\")")).yours(web::heap_size(query, "P2"))
    };
    for size in 0..=20 {
        ask(&format!("P1=3&P2={size}"))
            .note("Every size from 0 to 20 is allowed.")
            .expect(Ok(size));
    }
    for value in [
        "21",
        "1000000000",
        "-4",
        "four",
        "",
        "2.5",
        "99999999999999999999999",
    ] {
        ask(&format!("P2={value}"))
            .mistake(
                Ok(21),
                "It is a number, but the page would draw every one of those stones. Check the \
                 limit.",
            )
            .mistake_if(Result::is_ok, "Do not guess what was meant. Refuse it.")
            .note("The error holds the parameter's name, not its value.")
            .expect(Err(BadSize("P2".into())));
    }
    ask("P1=3")
        .note("An error from `parameter` is passed on as it is.")
        .expect(Err(Missing("P2".into())));
    ask("P2=3&P2=4").expect(Err(Repeated("P2".into())));
}

#[test]
fn try_from() {
    let ask =
        |query: &str| case(format!("State::try_from({query:?})")).yours(State::try_from(query));
    ask("P0=1&P1=3&P2=4&P3=5")
        .mistake(
            playing(Person, &[1, 3, 4, 5]),
            "P0 is the turn. It is not a heap.",
        )
        .expect(playing(Person, &[3, 4, 5]));
    ask("P3=5&P0=-1&P2=0&P1=3").expect(playing(Computer, &[3, 0, 5]));
    ask("P0=0")
        .note("When P0 is 0, no heap is needed.")
        .expect(Ok(State::SetUp));
    for turn in ["2", "-2", "me", ""] {
        ask(&format!("P0={turn}&P1=3&P2=4&P3=5"))
            .note("P0 has only three right values.")
            .expect(Err(BadTurn));
    }
    ask("P0=7")
        .note("Look at P0 before you read the heaps.")
        .expect(Err(BadTurn));
    ask("P1=3&P2=4&P3=5").expect(Err(Missing("P0".into())));
    ask("P0=1&P1=3&P2=four&P3=5")
        .mistake_if(
            Result::is_ok,
            "A bad heap must stop the whole query. It must not be left out or replaced.",
        )
        .expect(Err(BadSize("P2".into())));
    ask("P0=1&P0=1&P1=3&P2=4&P3=5")
        .note("An error from `parameter` is passed on as it is.")
        .expect(Err(Repeated("P0".into())));
    ask("P0=1&P1=many&P2=4&P3=99")
        .note("When two heaps are bad, the error is about the first.")
        .expect(Err(BadSize("P1".into())));
    ask("P0=1&P1=3&P2=4").expect(Err(Missing("P3".into())));
    case("State::try_from(\"P0=1&P1=3&P2=4&P3=5&P13=1\").is_err()")
        .yours(State::try_from("P0=1&P1=3&P2=4&P3=5&P13=1").is_err())
        .note("`heap_names` says which heaps to read, and its error is passed on.")
        .expect(true);
    for (mover, heaps, query) in games() {
        ask(&query).expect(playing(mover, &heaps));
    }
}

#[test]
fn to_query() {
    let ask = |mover, heaps: &[usize]| {
        case(format!("to_query(Side::{mover:?}, &{heaps:?})")).text(web::to_query(mover, heaps))
    };
    ask(Person, &[3, 4, 5])
        .mistake_if(
            |query| query.contains("P0=3"),
            "P0 is the turn, so the first heap is P1.",
        )
        .mistake_if(
            |query| query.ends_with('&'),
            "An & goes between two pairs, and not at the end.",
        )
        .mistake_if(
            |query| query.starts_with('?'),
            "The ? is not part of the query.",
        )
        .expect("P0=1&P1=3&P2=4&P3=5");
    ask(Computer, &[3, 0, 5]).expect("P0=-1&P1=3&P2=0&P3=5");
    for (mover, heaps, query) in games() {
        ask(mover, &heaps).expect(&query);
    }
}

#[test]
fn escape() {
    use web::escape;
    call!(escape("Mika")).expect("Mika");
    call!(escape("<b>Mika</b>"))
        .mistake_if(
            |safe| safe.contains("&amp;lt;"),
            "The & of your own &lt; was escaped again. Deal with each character only \
             once, or with & first.",
        )
        .mistake(
            "<b>Mika</b>",
            "A browser would obey that, and show the name in bold.",
        )
        .expect("&lt;b&gt;Mika&lt;/b&gt;");
    call!(escape("R&D &lt;")).expect("R&amp;D &amp;lt;");
    call!(escape("&amp;"))
        .note("The person typed these five characters, so the browser must show all five.")
        .expect("&amp;amp;");
    call!(escape("\"it's\""))
        .note("A quote could end an attribute, such as href=\"...\".")
        .expect("&quot;it&#39;s&quot;");
    call!(escape("Zoë 美香"))
        .note("A character may take several bytes. Go through `chars`, not through bytes.")
        .expect("Zoë 美香");

    let showing = case("The page for a fault, whose message names <script>:");
    let page = Page::from(Missing("<script>".into()));
    showing.text(page.body).snapshot("escaped_fault");
}

#[test]
fn nim_page() {
    let says = |query: &str, words: &str, why: &str| {
        let asking = case(format!("The page for {query}"));
        let page = web::nim_page(query, 7).unwrap_or_else(Page::from);
        let from_status = &page.body[page.body.find("<p class=\"status\"").unwrap_or(0)..];
        let paragraph = from_status.split(['<', '>']).nth(2).unwrap_or_default();
        asking
            .yours(
                paragraph
                    .get(..words.len())
                    .filter(|start| *start == words)
                    .unwrap_or(paragraph),
            )
            .note(why)
            .expect(words);
    };
    says(
        "P0=0",
        "On your turn",
        "When P0 is 0, the page is `set_up_page`.",
    );
    says("P0=1&P1=1&P2=2&P3=0", "Your turn", "The person is to move.");
    says(
        "P0=-1&P1=1&P2=2&P3=0",
        "The computer takes 1 stone from heap 2",
        "The computer is to move.",
    );
    let over = "When no stone is left, the page is `result_page`, whoever is to move. The \
        game must have the query's `mover`, so build it like this:\n\n    \
        Nim { heaps, mover, ending }";
    says(
        "P0=-1&P1=0&P2=0&P3=0",
        "You took the last stone. You lose.",
        over,
    );
    says(
        "P0=1&P1=0&P2=0&P3=0",
        "The computer took the last stone. You win!",
        over,
    );
    says(
        "P0=-1&P1=0&P2=0&P3=0&last=wins",
        "You took the last stone. You win!",
        "The game's ending comes from the settings.",
    );
    let refused = "A bad query is an error. Pass it on with `?`.";
    says("P0=1&P1=1&P2=99&P3=0", "P2 must be a whole number", refused);
    says(
        "P0=1&P1=1&P2=2&P3=0&computer=clever",
        "computer must be",
        refused,
    );

    let set_up = |seed| web::nim_page("P0=0", seed);
    case("The set-up page, with the seeds 1 and 2:").require(
        set_up(1) != set_up(2),
        "The pages are the same. Pass `seed` on to `set_up_page`.",
    );
    let query = "P0=1&P1=2&P2=0&P3=1&computer=perfect";
    let (game, settings) = (
        Nim::new(vec![2, 0, 1], Ending::LastLoses),
        Settings::try_from(query).unwrap(),
    );
    let showing = case(format!("The page for {query}"));
    let page = web::nim_page(query, 7).unwrap_or_else(Page::from);
    showing
        .text(page.body)
        .note("It is `persons_page`, for the query's heaps and the query's settings.")
        .expect(&web::persons_page(&game, settings).body);
}
