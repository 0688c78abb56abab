//! The given pages, asked for by address.

use board::{Board, Square};
use kit::Dice;
use kit::pretty_assertions::assert_eq;
use site::{Front, Roster, Site};
use traits::{Computer, Strategy};
use turns::Disc;
use web::Page;

const PEOPLE: &str = "/othello?black=human&white=human&moves=";

fn get(address: &str) -> Page {
    let roster = Roster::standard();
    Site {
        front: Front::Menu,
        roster,
    }
    .page(address, 7)
}

#[test]
fn a_bad_address_gets_a_400_that_names_the_fault() {
    let long_name = format!("{PEOPLE}&black_name={}", "%C3%A9".repeat(41));
    let said = [
        "/nim?P1=3&P2=4&P3=5",
        "/nim?P0=2&P1=3&P2=4&P3=5",
        "/nim?P0=1&P1=3&P2=4",
        "/?P0=1&P1=3&P2=4&P3=5&P5=1",
        "/nim?P0=1&P1=3&P2=4&P3=5&P13=1",
        "/nim?P0=1&P1=3&P2=4&P3=5&P99999999999999999999999=1",
        "/nim?P0=1&P1=3&P2=4&P3=5&P2=4",
        "/nim?P0=1&P1=-3&P2=4&P3=5",
        "/nim?P0=-1&P1=3&P2=99999999999999999999999&P3=5",
        "/nim?P0=0&P3=five",
        "/nim?P0=0&computer=clever",
        "/nim?P0=1&P1=3&P2=4&P3=5&last=",
        "/othello?black=human&moves=",
        "/othello?black=human&white=human",
        "/othello?black=gtp:sh&white=human&moves=",
        &format!("{PEOPLE}&moves=f5"),
        &format!("{PEOPLE}&seed=-1"),
        &format!("{PEOPLE}f5a1"),
        &format!("{PEOPLE}f5f5"),
        &format!("{PEOPLE}f5d"),
        &format!("{PEOPLE}%3Cb"),
        &format!("{PEOPLE}d3c3b3d2e1d6d7e3f4a1"),
        &long_name,
    ]
    .map(|address| {
        let page = get(address);
        assert_eq!(page.status, 400, "{address}");
        let message = page.body.split(['<', '>']).nth(2).unwrap();
        format!("{address:.60}\n    {message}\n")
    });
    kit::insta::assert_snapshot!(said.concat());
    assert_eq!(get("/chess").status, 404);
}

#[test]
fn no_address_panics() {
    let pieces = [
        "P0=1",
        "P0=-1",
        "P0=0",
        "P1=0",
        "P2=20",
        "P3=1",
        "P4",
        "=",
        "&",
        "&",
        "&",
        "%",
        "%ff",
        "é",
        "black=random",
        "white=human",
        "moves=",
        "f5",
        "d6",
        "?",
        "seed=18446744073709551615",
    ];
    let mut dice = Dice::seeded(15);
    for _ in 0..5000 {
        let query: String = (0..dice.roll(0..=12)).map(|_| dice.pick(&pieces)).collect();
        for path in ["/nim", "/othello"] {
            assert!(
                [200, 400].contains(&get(&format!("{path}?{query}")).status),
                "{query}"
            );
        }
    }
}

#[test]
fn nims_settings_and_extra_heaps_survive_every_link() {
    let settings = "&amp;computer=perfect&amp;last=wins";
    let page = get("/nim?P0=1&P1=1&P2=0&P3=0&P4=2&computer=perfect&last=wins");
    assert_eq!(page.body.matches(settings).count(), 4);
    assert!(
        page.body
            .contains("?P0=-1&amp;P1=1&amp;P2=0&amp;P3=0&amp;P4=1&amp;")
    );
    let reply = get("/nim?P0=-1&P1=3&P2=4&P3=5&computer=perfect");
    assert!(reply.body.contains("takes 2 stones from heap 1"));
}

#[test]
fn only_a_person_gets_links_and_a_computers_page_goes_on_by_itself() {
    let links = |page: &Page| page.body.matches("class=\"legal").count();
    let person = get("/othello?black=human&white=first&moves=");
    assert_eq!((links(&person), &person.next), (4, &None));
    let computer = get("/othello?black=human&white=first&moves=f5");
    assert_eq!(links(&computer), 0);
    assert_eq!(
        computer.next.unwrap(),
        "?black=human&white=first&seed=0&moves=f5f4"
    );
}

#[test]
fn a_pass_the_last_move_and_the_result_are_shown() {
    let pass = get(&format!("{PEOPLE}d3c3b3b2f5a3a1c1")).body;
    assert!(pass.contains("<bdi>Black</bdi> has no move, and passes. <bdi>White</bdi> to move."));
    assert!(pass.contains("<div id=\"c1\"><span class=\"disc white last\""));
    let end = get(&format!("{PEOPLE}d3c3b3d2e1d6d7e3f4")).body;
    assert!(end.contains("<bdi>Black</bdi><b>13</b>") && end.contains("<bdi>Black</bdi> wins."));
}

#[test]
fn undo_goes_back_to_the_last_turn_of_a_person() {
    let undo = |players: &str, moves: &str| {
        let page = get(&format!("/othello?{players}&moves={moves}")).body;
        let (before, _) = page.split_once("\">Undo</a>")?;
        Some(before.rsplit_once("moves=")?.1.to_owned())
    };
    assert_eq!(undo("black=human&white=first", "f5f4c3c4").unwrap(), "f5f4");
    assert_eq!(undo("black=human&white=first", "f5").unwrap(), "");
    assert_eq!(undo("black=human&white=human", "f5f4").unwrap(), "f5");
    assert_eq!(undo("black=first&white=human", "d3"), None);
    assert_eq!(undo("black=first&white=first", "d3c3"), None);
}

#[test]
fn a_cut_address_offers_its_good_part() {
    for (address, offer) in [
        (
            format!("{PEOPLE}f5d6c"),
            "moves=f5d6\">Go on from move 2, d6",
        ),
        (
            format!("{PEOPLE}f5a1c3"),
            "moves=f5\">Go on from move 1, f5",
        ),
        (
            format!("{PEOPLE}f5%E2%80%A6"),
            "moves=f5\">Go on from move 1, f5",
        ),
        (
            "/othello?black=human&white=first&seed=".into(),
            "moves=\">Start with these players",
        ),
        ("/othello?black=human&white=fi".into(), "cut short"),
        (
            "/othello?black=human&white=first&mov".into(),
            "moves=\">Start with these players",
        ),
    ] {
        let page = get(&address);
        assert!(
            page.status == 400 && page.body.contains(offer),
            "{address}: {}",
            page.body
        );
    }
    assert!(
        !get("/othello?black=human&white=wizard&moves=f5d")
            .body
            .contains("Go on")
    );
}

#[test]
fn any_player_can_join_and_a_cheat_is_reported() {
    struct Corner;
    impl Strategy for Corner {
        fn pick(&mut self, _: &Board, _: Disc) -> Option<Square> {
            Square::new(1, 1)
        }
    }
    let roster = Roster::standard().with("corner", |name, _| {
        Box::new(Computer::new(name, Box::new(Corner)))
    });
    let site = Site {
        front: Front::Othello,
        roster,
    };
    assert!(
        site.page("/", 0)
            .body
            .contains("<option value=\"corner\">corner</option>")
    );
    let page = site.page("/?black=corner&white=human&moves=", 0);
    assert_eq!(page.status, 500);
    assert!(
        page.body.contains("corner (computer) cannot play"),
        "{}",
        page.body
    );
}
