//! What happens in which order.

use crate::Picture;
use crate::canvas::*;

pub const ALL: &[Picture] = &[
    ("asking.svg", asking),
    ("loading.svg", loading),
    ("stages.svg", stages),
    ("protocol.svg", protocol),
];

fn asking() -> String {
    let mut canvas = Canvas::new(230);
    for (y, step) in [(20, "ask"), (100, "parse the reply")] {
        canvas.cell((170, y), 140, BLUE, step);
        canvas.arrow(INK, &[(240, y + 30), (240, y + 77)]);
    }
    canvas.note((248, 74), "Some(reply)");
    canvas.note((248, 154), "Some(number)");
    canvas.cell((150, 180), 180, MINT, "return Some(number)");
    canvas.arrow(INK, &[(310, 35), (362, 35)]);
    canvas.note((317, 20), "None");
    canvas.cell((365, 20), 105, ROSE, "return None");
    canvas.arrow(INK, &[(170, 115), (118, 115)]);
    canvas.note((125, 100), "None");
    canvas.cell((15, 100), 100, GOLD, "say why");
    canvas.arrow(INK, &[(65, 100), (65, 35), (167, 35)]);
    canvas.svg()
}

fn loading() -> String {
    let text = "1. F5 d6";
    let tokens = command_line::tokenise(text).unwrap();
    let entries =
        Vec::from_iter(tokens.iter().map(|token| format!("{:?}", token.entry))).join(", ");
    let summary = command_line::summary(&command_line::replay(&tokens).unwrap());
    let values = [
        "the bytes of a file",
        &format!("{text:?}"),
        &entries,
        summary.lines().last().unwrap(),
    ];
    let mut canvas = Canvas::new(280);
    for (level, value) in (0..).zip(values) {
        canvas.cell((20, 16 + 72 * level), 200, BLUE, value);
    }
    for (level, step) in (0..).zip(["read_text", "tokenise", "replay"]) {
        let y = 46 + 72 * level;
        canvas.arrow(INK, &[(60, y), (60, y + 39)]);
        canvas.code((70, y + 20), format!("{step}(…)?"));
        canvas.arrow(RED, &[(200, y + 20), (346, 128 + 10 * level)]);
    }
    canvas.cell((350, 123), 110, ROSE, "one Error");
    canvas.svg()
}

fn stages() -> String {
    let mut canvas = Canvas::new(175);
    canvas.arrow(INK, &[(14, 95), (67, 95)]);
    canvas.note((20, 80), "deal");
    canvas.cell((70, 80), 100, BLUE, "Playing");
    canvas.cell((290, 80), 100, GOLD, "Finished");
    canvas.arrow(INK, &[(145, 80), (145, 42), (95, 42), (95, 77)]);
    canvas.note((68, 26), "hit, 21 or less");
    canvas.arrow(INK, &[(170, 95), (287, 95)]);
    canvas.note((188, 80), "hit, over 21");
    canvas.arrow(INK, &[(120, 110), (120, 140), (340, 140), (340, 113)]);
    canvas.note((212, 155), "stand");
    canvas.arrow(INK, &[(390, 95), (466, 95)]);
    canvas.note((400, 80), "outcome");
    canvas.svg()
}

fn protocol() -> String {
    let account = table::Account::new(table::Chips(500), table::Chips(100));
    let mut deck = table::Deck::stacked(&cards::hand("K 6 9 4"));
    let round = table::Playing::deal(&mut deck);
    let blind = arena::Table::Blind;
    let messages = [
        arena::bet_message(blind, &account),
        arena::draw_message(blind, &account, &round, &deck),
    ];
    let mut canvas = Canvas::new(300);
    canvas.text((60, 20), "the arena");
    canvas.rect((50, 36), (20, 252), BLUE, GREY);
    canvas.text((420, 20), "the bot");
    canvas.line(PALE, 2, &[(80, 160), (460, 160)]);
    for (top, message) in [50, 180].into_iter().zip(messages) {
        let answer =
            blackjack::answer("basic", &blackjack::Question::read(&message).unwrap()).unwrap();
        canvas.rect((410, top + 4), (20, 92), GOLD, GREY);
        for (step, words) in (0..).zip([
            "start it".to_owned(),
            format!("{message:?}, and close the pipe"),
            format!("{answer:?}, and exit"),
        ]) {
            let y = top + 14 + 38 * step;
            canvas.arrow(
                INK,
                &if step < 2 {
                    [(70, y), (407, y)]
                } else {
                    [(410, y), (73, y)]
                },
            );
            canvas.text((240, y - 13), words);
        }
    }
    canvas.svg()
}
