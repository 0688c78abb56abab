//! Transcripts as people write and save them.

use std::io;

use command_line::{Error, load, summary, tokenise};
use kit::Dice;
use kit::pretty_assertions::assert_eq;

/// Black must pass before the last move.
const WITH_A_PASS: &str = "moves d3c3b3b2f5a3a1c1e3\nblack 6 white 7";

fn read(mut bytes: &[u8]) -> String {
    load(&mut bytes).map_or_else(|error| error.to_string(), |game| summary(&game))
}

#[test]
fn every_spelling_gives_the_same_game() {
    for spelling in [
        "d3c3b3b2f5a3a1c1e3",
        "D3C3B3B2F5A3A1C1PAE3",
        "d3c3b3b2f5a3a1c1--e3",
        "```text\nd3c3b3b2f5a3a1c1e3\n```",
        "d3-c3-b3-b2-f5-a3-a1-c1----e3",
        "d3–c3–b3–b2–f5–a3–a1–c1 — e3",
        "\"d3\", \"c3\", b3; b2\tf5\u{a0}a3, a1, c1, Pass, e3.",
        "ｄ３ｃ３ｂ３ｂ２ｆ５ａ３ａ１ｃ１ｅ３",
        "1. d3 c3 2. b3 b2\r3.f5 a3\r\n4) a1 c1\n\n5... e3 *",
        "1 d3 c3\n2 b3 b2\n3\tf5\ta3\n4,a1,c1\n5 -- e3\n6 - 7",
        "[Event \"Table [b2], \\\"a1\\\" cup\"] [Result \"6-7\"]\nd3c3b3b2 {not h8} f5a3a1c1e3 6:7",
        "[Event “Club b2”]\n# a1 is a corner\nd3c3b3b2f5a3a1c1e3 1/2-1/2",
        "1. d3 c3 ; c5\n2. b3 b2; a1 was { better\n;h8\n3. f5 a3; 4. a1 c1 ; 5. h1\n5... e3",
        "[Event \"?\"]\nd3 c3 {c5 looks ; good,\r\n\r\n[but] 1-0} b3b2 {\n} f5a3a1c1e3;e4",
        "1;d3;c3\n2;b3;b2\n3;f5;a3\n4;a1;c1\n5;--;e3",
        WITH_A_PASS,
    ] {
        assert_eq!(read(spelling.as_bytes()), WITH_A_PASS, "{spelling}");
    }
}

#[test]
fn every_encoding_with_a_mark_gives_the_same_game() {
    let text = "\u{feff}[Black \"Zoë\"]\r\nd3c3b3b2f5a3a1c1e3\r\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let latin1 = b"[Black \"Zo\xeb\"]\nd3c3b3b2f5a3a1c1e3".to_vec();
    for bytes in [
        text.into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        latin1,
    ] {
        assert_eq!(read(&bytes), WITH_A_PASS);
    }
}

#[test]
fn nothing_that_might_be_a_move_is_passed_over() {
    for doubtful in [
        "4 3",
        "f5 6 c3",
        "f5 d",
        "f5 [d6]",
        "f5 {d6",
        "f5 {a\nd6",
        "f5 i6",
        "f5 d60",
        "f\x005\x00",
    ] {
        assert!(tokenise(doubtful).is_err(), "{doubtful:?}");
    }
}

#[test]
fn a_file_that_is_not_text_is_called_so() {
    assert!(read(b"\x14\x18\x0c\x01\x02\0\0\08@!").contains("it is not text"));
}

#[test]
fn endless_input_is_refused() {
    assert!(matches!(load(&mut io::repeat(b' ')), Err(Error::TooLarge)));
}

#[test]
fn any_text_gives_tokens_or_an_error() {
    let alphabet: Vec<char> = "adfps1359 \n\r-—.:[]{}\"“”#*İ４●".chars().collect();
    let mut dice = Dice::seeded(11);
    for _ in 0..5000 {
        let text: String = (0..dice.roll(0..=12))
            .map(|_| dice.pick(&alphabet))
            .collect();
        let found = tokenise(&text).map_or(0, |tokens| tokens.len());
        assert!(found <= text.chars().count(), "{text:?}");
    }
}
