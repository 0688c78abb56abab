//! The checks of lesson 25, one for each exercise. Read them as examples.

#[path = "../decks.rs"]
mod decks;

use std::process::{Child, Command, Stdio};
use std::{env, io};

use arena::Table;
use cards::{Total, hand, names};
use kit::{Dice, case};
use table::{Account, Action, Chips, Deck, Playing};

/// Starts this program again, as a bot. It repeats its input, or exits at once if it is `deaf`.
fn start_bot(kind: &str) -> Child {
    let mut command = Command::new(env::current_exe().unwrap());
    command
        .args(["send", "--exact", "--nocapture"])
        .env("BE_A_BOT", kind)
        .env_remove("LUDUS_CHECK");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn command_for() {
    let args = ["my bot.py", "--fast", " "].map(String::from);
    let making = case(format!(
        "The program and the arguments of command_for(\"python3\", &{args:?}):"
    ));
    let command = arena::command_for("python3", &args);
    let words: Vec<_> = [command.get_program()]
        .into_iter()
        .chain(command.get_args())
        .collect();
    making
        .yours(words)
        .note("Each argument is passed by itself, even if it has a space in it.")
        .expect(["python3", "my bot.py", "--fast", " "]);

    let starting =
        case("After the command is started, are its input, its output and its errors pipes?");
    let this = env::current_exe().unwrap();
    let child = arena::command_for(&this.to_string_lossy(), &["--list".into()])
        .spawn()
        .unwrap();
    let pipes = [
        child.stdin.is_some(),
        child.stdout.is_some(),
        child.stderr.is_some(),
    ];
    child.wait_with_output().unwrap();
    starting
        .yours(pipes)
        .note("Each of the three needs `Stdio::piped()`.")
        .expect([true; 3]);
}

#[test]
fn send() {
    match env::var("BE_A_BOT").as_deref() {
        Ok("deaf") => return,
        Ok(_) => return eprint!("{}", io::read_to_string(io::stdin()).unwrap()),
        Err(_) => {}
    }
    let sending =
        case("Sending three lines to a bot that reads to the end, and then repeats them:");
    let mut bot = start_bot("parrot");
    let sent = arena::send(&mut bot, "10 6\n1\n\n").map_err(|error| error.kind());
    let is_open = bot.stdin.is_some();
    let said = bot.wait_with_output().unwrap().stderr;
    sending.require(
        !is_open,
        "The pipe is still open, so the bot would wait for more, for ever. `take` it \
         out of the child, and let it be dropped.",
    );
    sending.yours(sent).expect(Ok(()));
    sending
        .yours(String::from_utf8_lossy(&said))
        .note("Send the message exactly as it is.")
        .expect("10 6\n1\n\n");

    let sending = case("Sending to a bot that has exited without reading:");
    let mut bot = start_bot("deaf");
    // `wait` would close the pipe, so we keep it aside.
    let pipe = bot.stdin.take();
    bot.wait().unwrap();
    bot.stdin = pipe;
    sending
        .yours(arena::send(&mut bot, "10 6\n").map_err(|error| error.kind()))
        .note("It may have printed a good answer. Turn this one kind of error into Ok(()).")
        .expect(Ok(()));

    #[cfg(unix)]
    {
        let sending = case("Sending fails for another reason than a broken pipe:");
        let read_only = std::fs::File::open(env::current_exe().unwrap()).unwrap();
        bot.stdin = Some(std::os::fd::OwnedFd::from(read_only).into());
        sending.require(
            arena::send(&mut bot, "10 6\n").is_err(),
            "The answer is Ok. Every other error must be passed on.",
        );
    }
}

#[test]
fn read_bet() {
    let ask = |answer: &str| case(format!("read_bet({answer:?})")).yours(arena::read_bet(answer));
    ask("25").expect(Some(Chips(25)));
    ask(" 0\r\n")
        .note("White space around the number does not matter.")
        .expect(Some(Chips(0)));
    ask("-100")
        .note("A bot that could bet less than nothing would get rich by losing.")
        .expect(None);
    ask("")
        .note("A bot that says nothing has not bet.")
        .expect(None);
    for answer in [
        "HIT",
        "2.5",
        "10 20",
        "10\n20",
        "ten",
        "½",
        "99999999999999999999x",
    ] {
        ask(answer)
            .note("Do not guess what a bot meant. Only the digits 0 to 9 make a bet.")
            .expect(None);
    }
    ask("10000000000000000000")
        .note("This has 20 digits, but it fits in a u64. Let `parse` decide.")
        .expect(Some(Chips(10_000_000_000_000_000_000)));
    ask("99999999999999999999999")
        .note("This is a whole number, although `parse` fails on it.")
        .expect(Some(Chips(u64::MAX)));
    ask("+5")
        .note("`parse` allows a plus sign, but a bet has only digits. Look at them first.")
        .expect(None);
}

#[test]
fn draw_message() {
    let account = Account {
        rounds: 6,
        streak: 2,
        ..Account::new(Chips(30), Chips(50))
    };
    let mut deck = Deck::stacked(&hand("Q A 9 4 K 2 7"));
    let round = Playing::deal(&mut deck);
    let ask = |table| {
        case(format!(
            "At the {table:?} table, 6 rounds are over, the streak is 2 and the maximum bet is 50. \
             You have Q A, the dealer shows 9 and hides 4, and the deck is K 2 7."
        ))
        .text(arena::draw_message(table, &account, &round, &deck))
        .mistake_if(
            |text| !text.ends_with('\n'),
            "The last line ends in a newline too.",
        )
        .mistake_if(
            |text| text.contains(['A', 'J', 'Q', 'K']),
            "Cards are sent as values. Use `values`.",
        )
        .mistake_if(
            |text| text.contains("\n6\n"),
            "Six rounds are over, so this is round 7.",
        )
    };
    ask(Table::Blind).expect("10 1\n");
    ask(Table::Shown).expect("10 1\n7\n2\n50\n9\n");
    ask(Table::Counted)
        .mistake_if(
            |text| text.ends_with("\n2 7 10\n"),
            "With the hidden card left out, a bot could work out which it is.",
        )
        .mistake_if(
            |text| text.contains("10 2 7"),
            "Unless they are sorted, the bot can see what comes next.",
        )
        .expect("10 1\n7\n2\n50\n9\n2 4 7 10\n");
    ask(Table::Open).expect("10 1\n7\n2\n50\n9 4\n10 2 7\n");

    let mut deck = Deck::stacked(&hand("8 8 9 4 K 4 Q K"));
    let round = Playing::deal(&mut deck);
    case(
        "At the Counted table, in the same round, you have 8 8. The dealer shows 9 and hides 4, \
         and the deck is K 4 Q K.",
    )
    .text(arena::draw_message(Table::Counted, &account, &round, &deck))
    .note("Equal cards are all sent, because a bot needs to know how many there are.")
    .expect("8 8\n7\n2\n50\n9\n4 4 10 10 10\n");

    let account = Account::new(Chips(10_000), Chips(100));
    let mut deck = Deck::stacked(&hand("3 5 J 8 A 6 10 2"));
    let round = Playing::deal(&mut deck);
    let tables = [Table::Blind, Table::Shown, Table::Counted, Table::Open];
    let message = |table| {
        format!(
            "{table:?}:\n{}",
            arena::draw_message(table, &account, &round, &deck)
        )
    };
    case("The first round, at each table:")
        .text(tables.map(message).concat())
        .mistake_if(
            |text| text.contains(['A', 'J']),
            "Cards are sent as values. Use `values`, even for one card: `values(&[card])`.",
        )
        .snapshot("four_tables");
}

#[test]
fn look_ahead() {
    let ask = |mine: &str, dealers: &str, next: &str| {
        case(format!(
            "You have {mine}, the dealer has {dealers}, and the deck is {next}."
        ))
        .yours(arena::look_ahead(
            Total::of(&hand(mine)),
            Total::of(&hand(dealers)),
            &hand(next),
        ))
    };
    ask("K 9", "10 8", "2 K")
        .note("Standing wins already.")
        .expect(Action::Stand);
    ask("K 8", "10 9", "3 K").expect(Action::Hit);
    ask("2 3", "10 6", "K 5 K")
        .note("If you stand, the king makes the dealer bust.")
        .expect(Action::Stand);
    ask("K 2", "10 9", "2 3 4 K")
        .note("It takes three cards to win. Try every number of cards.")
        .expect(Action::Hit);
    ask("K 2", "10 6", "5 K K")
        .note(
            "If you take the 5, the dealer gets the king. The dealer draws from what you \
             have left.",
        )
        .expect(Action::Hit);
    ask("A K", "10 6", "5 K K")
        .note("Standing on 21 only ties here. The ace can count 1, so you may take the 5.")
        .expect(Action::Hit);
    ask("K 6", "10 9", "K 2 K")
        .note("A bust hand cannot win, so nothing wins here.")
        .expect(Action::Stand);
    ask("K 6", "10 9", "3 K K")
        .note("The 3 gives you 19, as the dealer has. A tie is not a win, so nothing wins here.")
        .expect(Action::Stand);

    let (mut dice, cards) = (Dice::seeded(25), cards::full_deck());
    for _ in 0..150 {
        let mut some = |count| names(&Vec::from_iter((0..count).map(|_| dice.pick(&cards))));
        let (mine, dealers, next) = (some(2), some(2), some(14));
        let wins_with = |mut hits: usize| {
            let mut strategy = |_: &table::View| {
                hits.checked_sub(1).map_or(Action::Stand, |left| {
                    hits = left;
                    Action::Hit
                })
            };
            let mut deck = decks::stacked(&format!("{mine} {dealers} {next}"));
            table::play_with(&mut deck, &mut strategy).outcome() == table::Outcome::Win
        };
        let hits = !wins_with(0) && (1..10).any(wins_with);
        ask(&mine, &dealers, &next).expect(if hits { Action::Hit } else { Action::Stand });
    }
}
