// The checks of lesson 28a. They compare your game with a Kalah of their own.

use kit::{Dice, case};

/// Kalah as the inherited game plays it, without its bug.
mod model {
    use old_code::{Holes, Landing, Side};

    /// The name of a mistake to make, of a rule to play by, or of neither.
    #[derive(Clone, Copy)]
    pub struct Kalah<'a>(pub &'a str);

    pub fn first_pit(side: Side) -> usize {
        if side == Side::Person { 0 } else { 7 }
    }

    pub fn is_over(holes: Holes) -> bool {
        holes[..6] == [0; 6] || holes[7..13] == [0; 6]
    }

    pub fn swept(holes: Holes) -> Holes {
        let mut swept = [0; 14];
        (swept[6], swept[13]) = (holes[..7].iter().sum(), holes[7..].iter().sum());
        swept
    }

    pub fn picture(holes: Holes) -> String {
        let row = |pits: [usize; 6]| pits.map(|pit| format!(" ({:2})", holes[pit])).concat();
        let (top, bottom) = (row([12, 11, 10, 9, 8, 7]), row([0, 1, 2, 3, 4, 5]));
        let (left, right) = (holes[13], holes[6]);
        format!("    {top}\n[{left:2}]{:31}[{right:2}]\n    {bottom}\n", "")
    }

    fn drawing(holes: Holes) -> String {
        let has_lap = (0..13).any(|hole| hole != 6 && holes[hole] >= 13);
        let news = "A pit has enough seeds to go all the way round!\n";
        format!(
            "\n       6    5    4    3    2    1\n{}       1    2    3    4    5    6\n\n{}",
            picture(holes),
            if has_lap { news } else { "" }
        )
    }

    impl Kalah<'_> {
        pub fn sow(self, holes: &mut Holes, side: Side, from: usize) -> usize {
            let theirs = 13 - first_pit(side);
            let way = (from + 1..).map(|step| step % 14);
            let way = way.filter(|&hole| hole != theirs || self.0 == "every-store");
            let mut last = from;
            for hole in way.take(std::mem::take(&mut holes[from]) as usize) {
                holes[hole] += 1;
                last = hole;
            }
            last
        }

        pub fn land(self, holes: &mut Holes, side: Side, last: usize) -> Landing {
            let (first, store) = (first_pit(side), first_pit(side) + 6);
            if last == store && self.0 != "no-extra-move" {
                return Landing::Store;
            }
            let captures = (first..store).contains(&last)
                && holes[last] == 1
                && (holes[12 - last] > 0 || self.0 == "captures-nothing");
            if !captures || self.0 == "no-capture" {
                return Landing::Plain;
            }
            let seeds = holes[12 - last] + 1;
            (holes[last], holes[12 - last]) = (0, 0);
            holes[store] += seeds;
            Landing::Capture(seeds)
        }

        pub fn make(self, holes: &mut Holes, side: Side, pit: usize) -> Landing {
            if self.0 == "harvest" {
                let seeds = std::mem::take(&mut holes[pit]);
                holes[first_pit(side) + 6] += seeds;
                return match seeds {
                    1 => Landing::Store,
                    _ => Landing::Capture(seeds),
                };
            }
            let mut last = self.sow(holes, side, pit);
            while self.0 == "avalanche" && last % 7 != 6 && holes[last] > 1 {
                last = self.sow(holes, side, last);
            }
            self.land(holes, side, last)
        }

        pub fn choose(self, holes: Holes) -> Option<usize> {
            let worth = |&pit: &usize| {
                let mut after = holes;
                let again = self.make(&mut after, Side::Computer, pit) == Landing::Store;
                let order = if self.0 == "last-tie" { pit } else { 13 - pit };
                (after[13] + 2 * u32::from(again), order)
            };
            (7..13).filter(|&pit| holes[pit] > 0).max_by_key(worth)
        }

        fn ask(self, holes: Holes, typed: &mut std::str::Lines, out: &mut String) -> Option<usize> {
            *out += &(drawing(holes) + "Which pit?\n");
            for reply in typed.map(str::trim).take_while(|&reply| reply != "quit") {
                match reply.parse::<usize>() {
                    Ok(n @ 1..=6) if holes[n - 1] > 0 || self.0 == "empty-pit" => {
                        return Some(n - 1);
                    }
                    Ok(1..=6) => *out += "That pit is empty.\n",
                    _ => *out += "Type a number from 1 to 6.\n",
                }
            }
            None
        }

        /// The holes as they are left, and all that is printed.
        pub fn play(self, mut holes: Holes, typed: &str) -> (Holes, String) {
            let (mut typed, mut out, mut is_person) = (typed.lines(), String::new(), true);
            while !is_over(holes) {
                let (side, who, pit) = match is_person {
                    true => (Side::Person, "You", self.ask(holes, &mut typed, &mut out)),
                    false => (Side::Computer, "I", self.choose(holes)),
                };
                let Some(pit) = pit else {
                    return (holes, out + "Goodbye.\n");
                };
                let landing = self.make(&mut holes, side, pit);
                out += &format!("{who} sow pit {}", pit % 7 + 1);
                out += &match landing {
                    Landing::Store => ", and go again.\n".to_owned(),
                    Landing::Capture(seeds) => format!(", and capture {seeds}.\n"),
                    _ => ".\n".to_owned(),
                };
                is_person ^= landing != Landing::Store;
            }
            if self.0 != "no-sweep" {
                holes = swept(holes);
            }
            let result = match (holes[6], holes[13]) {
                (yours, mine) if yours > mine => format!("You win, {yours} to {mine}.\n"),
                (yours, mine) if yours < mine => format!("I win, {mine} to {yours}.\n"),
                (yours, _) => format!("A draw, with {yours} each.\n"),
            };
            (holes, out + &drawing(holes) + &result)
        }
    }
}

use model::{Kalah, first_pit, picture};

const CLASSIC: Kalah = Kalah("classic");
const HARVEST: Kalah = Kalah("harvest");
const AVALANCHE: Kalah = Kalah("avalanche");
const BY_HARVEST: &str = "by a rule of the check's own, which moves a whole pit into the mover's store, \
     and gives another move if that was a single seed";

/// What your tests call here, in the place of your own `play`.
fn play(
    start: Holes,
    input: &mut impl std::io::BufRead,
    out: &mut impl std::io::Write,
) -> std::io::Result<Holes> {
    let version = std::env::var("NIM_BUG").unwrap_or_default();
    let (holes, printed) = Kalah(&version).play(start, &std::io::read_to_string(input)?);
    out.write_all(printed.as_bytes())?;
    Ok(holes)
}

fn harvest(board: &mut Board, mover: Side, pit: usize) -> Landing {
    let mut holes = board.holes();
    let landing = HARVEST.make(&mut holes, mover, pit);
    *board = Board::new(holes);
    landing
}

/// Small pits and empty ones, with a few large ones among them.
fn positions(count: usize) -> Vec<Holes> {
    let mut dice = Dice::seeded(28);
    let sizes = [0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 5, 6, 8, 12, 13, 15];
    Vec::from_iter((0..count).map(|_| [(); 14].map(|()| dice.pick(&sizes))))
}

/// Each legal move of both sides, in each of many positions.
fn moves() -> Vec<(Holes, Side, usize)> {
    let mut all = Vec::new();
    for holes in [START].into_iter().chain(positions(100)) {
        for side in [Side::Person, Side::Computer] {
            let pits = (first_pit(side)..first_pit(side) + 6).filter(|&pit| holes[pit] > 0);
            all.extend(pits.map(|pit| (holes, side, pit)));
        }
    }
    all
}

/// The start of each game, and what the person types in it. The short ones come first.
fn games() -> Vec<(Holes, String)> {
    let short = [
        (START, "3\n"),
        (START, "1\n"),
        (START, "0\n7\nsix\n\n-1\n 3 \n3\nquit\n1\n"),
        ([1, 0, 0, 1, 0, 2, 0, 0, 0, 0, 0, 3, 2, 0], "1\n"),
        ([1, 0, 0, 0, 0, 8, 0, 1, 1, 1, 1, 1, 1, 0], "6\n"),
        ([0, 0, 0, 0, 0, 1, 9, 2, 0, 3, 0, 0, 0, 4], "6\n"),
        ([0, 0, 0, 0, 0, 1, 8, 2, 0, 3, 0, 0, 0, 4], "6\n"),
        ([0, 0, 0, 0, 0, 1, 7, 2, 0, 3, 0, 0, 0, 4], "6\n"),
    ];
    let mut all = Vec::from_iter(short.map(|(start, typed)| (start, typed.to_owned())));
    let mut dice = Dice::seeded(6);
    let mut typed =
        |count| String::from_iter((0..count).map(|_| format!("{}\n", dice.roll(1..=6))));
    all.extend(positions(300).into_iter().map(|start| (start, typed(1))));
    all.extend((0..20).map(|_| (START, typed(80))));
    all
}

/// Compares one game with the model's. Without a `rule`, it is played by `play`.
#[track_caller]
fn compare(rule: Option<(Rule, &str)>, model: Kalah, start: Holes, typed: &str, note: &str) {
    let (holes, printed) = model.play(start, typed);
    let call = rule.map_or("`play`".to_owned(), |(_, by)| format!("`play_by`, {by}"));
    let trying = case(format!(
        "A game with {call}:\n\n    holes     {start:?}\n    input     {typed:?}"
    ));
    let (mut input, mut out) = (typed.as_bytes(), Vec::new());
    let left = match rule {
        Some((rule, _)) => play_by(rule, start, &mut input, &mut out),
        None => old_code::play(start, &mut input, &mut out),
    };
    let yours = String::from_utf8_lossy(&out);
    trying.text(yours).note(note).expect(&printed);
    trying
        .yours(left.ok())
        .note(
            "The text is right, but the game must also return the holes as they were left. If it \
             did so before your last step, undo that step.",
        )
        .expect(Some(holes));
}

#[test]
fn pins() {
    kit::suite::judge(
        &["tests::pins::"],
        &[(
            "classic",
            "Your tests, run on a right Kalah. (If one fails here and passes on your own game, it \
             may have pinned the bug of exercise 2. Give it another position.)",
        )],
        &[
            (
                "no-extra-move",
                "a last seed in the store earns no other move",
            ),
            (
                "every-store",
                "sowing drops a seed into the opponent's store",
            ),
            ("no-capture", "nothing is ever captured"),
            (
                "captures-nothing",
                "a seed captures when the pit opposite is empty",
            ),
            ("no-sweep", "at the end, the seeds stay in their pits"),
            ("empty-pit", "the person may sow an empty pit"),
            (
                "last-tie",
                "of equally good pits, the computer takes the last",
            ),
        ],
    );
}

#[test]
fn bug_report() {
    let undo = "If you have already mended the bug, your last step has changed what the game does. \
                Undo it, and take a smaller one. This check is about game.rs, but the fault may be \
                in a module that it calls, such as board.rs or computer.rs.";
    let same = &format!("The game must go on printing what it always printed.\n\n{undo}");
    let report = &format!(
        "If a pit does not hold the seeds that the screen shows in it, this is the bug in the \
         report.\n\n{undo}"
    );
    let reported = [2, 1, 0, 13, 0, 1, 9, 5, 0, 2, 0, 1, 3, 11];
    for (start, typed) in games().iter().take(8) {
        compare(None, CLASSIC, *start, typed, same);
    }
    compare(None, CLASSIC, reported, "1\n", report);
    for (start, typed) in games() {
        compare(None, CLASSIC, start, &typed, same);
    }

    let trying = case("A game from the start, in which the person types 3, 6 and quit.");
    let mut out = Vec::new();
    let _ = old_code::play(START, &mut "3\n6\nquit\n".as_bytes(), &mut out);
    trying
        .text(String::from_utf8_lossy(&out))
        .snapshot("opening");
}

#[test]
fn side() {
    kit::call!(Side::Person.other()).expect(Side::Computer);
    kit::call!(Side::Computer.other()).expect(Side::Person);
    let no_store = "A store is not a pit, and a range leaves out its end.";
    kit::call!(Side::Person.pits())
        .mistake(0..7, no_store)
        .mistake(
            1..7,
            "The screen counts the pits from 1, but an index counts from 0.",
        )
        .expect(0..6);
    kit::call!(Side::Computer.pits())
        .mistake(7..14, no_store)
        .mistake(6..12, "The hole with the index 6 is the person's store.")
        .expect(7..13);
    kit::call!(Side::Person.store()).expect(6);
    kit::call!(Side::Computer.store()).expect(13);
}

fn check_sow(start: Holes, side: Side, from: usize) {
    let mut holes = start;
    let last = CLASSIC.sow(&mut holes, side, from);
    let trying = case(format!("`sow(Side::{side:?}, {from})`, on {start:?}"));
    let mut board = Board::new(start);
    let yours = board.sow(side, from);
    let (own, theirs) = (first_pit(side) + 6, 13 - first_pit(side));
    trying
        .yours(board.holes())
        .mistake_if(
            |yours| yours[theirs] > start[theirs],
            "A seed fell into the store of the mover's opponent.",
        )
        .mistake_if(
            |yours| yours.iter().sum::<u32>() < start.iter().sum(),
            "A seed was lost. Passing over a store does not use one.",
        )
        .mistake_if(
            |yours| yours[own] == start[own] && holes[own] > start[own],
            "The mover's own store got no seed. Which store is passed over depends on `mover`.",
        )
        .note("Empty the pit first, and then drop one seed into each hole that follows.")
        .expect(holes);
    trying
        .yours(yours)
        .note("`sow` returns the index of the hole that got the last seed.")
        .expect(last);
}

fn check_land(start: Holes, side: Side, last: usize) {
    let mut holes = start;
    let landing = CLASSIC.land(&mut holes, side, last);
    let trying = case(format!("`land(Side::{side:?}, {last})`, on {start:?}"));
    let mut board = Board::new(start);
    trying
        .yours(board.land(side, last))
        .note(match landing {
            Landing::Store => "The last seed is in the mover's store.",
            Landing::Capture(_) => "A capture counts the last seed, and those in the pit opposite.",
            _ => "To capture, the last seed must be alone in one of the mover's own pits, with seeds opposite.",
        })
        .expect(landing);
    trying
        .yours(board.holes())
        .note(
            "A capture empties both pits into the mover's store. Any other landing moves nothing.",
        )
        .expect(holes);
}

/// Compares one move by `rule` with the model's.
fn check_move(name: &str, rule: Rule, model: Kalah, made: (Holes, Side, usize), note: &str) {
    let (start, side, pit) = made;
    let mut holes = start;
    let landing = model.make(&mut holes, side, pit);
    let trying = case(format!(
        "`{name}`, for Side::{side:?}, from the pit with the index {pit} of {start:?}"
    ));
    let mut board = Board::new(start);
    let yours = rule(&mut board, side, pit);
    trying.yours(board.holes()).note(note).expect(holes);
    trying
        .yours(yours)
        .note("The holes are right. A move ends with `land`, and returns what that returns.")
        .expect(landing);
}

#[test]
fn board() {
    kit::call!(Board::new(START).holes()).expect(START);
    for (start, side, pit) in moves() {
        check_sow(start, side, pit);
    }
    for (start, side, pit) in moves() {
        check_sow(start, side.other(), pit);
    }
    for (mut holes, side, pit) in moves() {
        let last = CLASSIC.sow(&mut holes, side, pit);
        check_land(holes, side, last);
    }
    for made in moves() {
        let note = "A classic move sows once, and then lands.";
        check_move("classic", classic, CLASSIC, made, note);
    }

    let mut ends = positions(20);
    for side in [0, 7] {
        for lone in side..side + 7 {
            let mut holes = [2; 14];
            holes[side..side + 7].fill(0);
            holes[lone] = 1;
            ends.push(holes);
        }
    }
    for &holes in &ends {
        case(format!("`is_over`, on {holes:?}"))
            .yours(Board::new(holes).is_over())
            .note("One empty row is enough, whatever is in the stores.")
            .expect(model::is_over(holes));
    }
    for holes in ends {
        let trying = case(format!("`sweep`, on {holes:?}"));
        let mut board = Board::new(holes);
        board.sweep();
        trying
            .yours(board.holes())
            .note("Each side's seeds leave its pits, and are added to its own store.")
            .expect(model::swept(holes));
    }
}

#[test]
fn computer() {
    let bare = [1, 2, 3, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 5];
    for holes in [START, bare].into_iter().chain(positions(300)) {
        let (best, last) = (CLASSIC.choose(holes), Kalah("last-tie").choose(holes));
        case(format!("`choose` on {holes:?}, by `classic`:"))
            .showing(picture(holes))
            .yours(choose(&Board::new(holes), classic))
            .mistake_if(
                |yours| yours.is_some_and(|pit| !(7..13).contains(&pit)),
                "Return the pit's index, which is from 7 to 12.",
            )
            .mistake_if(
                |yours| yours.is_some_and(|pit| holes[pit % 14] == 0),
                "That pit is empty.",
            )
            .mistake(
                None,
                "`None` is only for a row with no seeds. Even a pit that is worth 0 must be \
                 chosen, if no other is better, which is why `ai` began with a best score of -1.",
            )
            .mistake(
                last,
                "That pit is just as good, but the inherited game takes the first of equal pits.",
            )
            .note(
                "A pit is worth the computer's store after the move, and 2 more for another move.",
            )
            .expect(best);
    }
    for holes in positions(50) {
        case(format!("`choose` on {holes:?}, {BY_HARVEST}:"))
            .showing(picture(holes))
            .yours(choose(&Board::new(holes), harvest))
            .note("Only `rule` knows what a move does. Call it, on a copy of the board.")
            .expect(HARVEST.choose(holes));
    }
}

#[test]
fn seam() {
    for (start, typed) in games() {
        let note = "By `classic`, the game must print what it always printed.";
        compare(
            Some((classic, "by `classic`")),
            CLASSIC,
            start,
            &typed,
            note,
        );
        compare(None, CLASSIC, start, &typed, note);
    }
    for (start, typed) in games() {
        let note = "Some part of the game does not follow `rule`. It must make the moves of both \
                    sides, and `choose` needs it too.";
        compare(Some((harvest, BY_HARVEST)), HARVEST, start, &typed, note);
    }
}

#[test]
fn new_rule() {
    // Each of these moves needs one more part of the rule than those before it.
    let plain = [
        (
            [1, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 2, 0],
            "The only seed fell into an empty pit, which ends the move. When `sow` returns, that \
             seed is in the pit already, so a pit that was empty holds 1.",
        ),
        (
            [6, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 2, 0],
            "The last seed fell into the mover's own store, which ends the move, however many \
             seeds are there. Which store that is depends on `mover`.",
        ),
        (
            [1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0],
            "The only seed fell into a pit that had a seed, so the mover sows both from there.",
        ),
        (
            [1, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0],
            "The second sowing also ends in a pit that had seeds, so there is a third. The move \
             goes on for as long as that happens.",
        ),
        (
            [7, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 2, 0],
            "The last seed fell into a pit of the opponent's that had a seed. The mover sows on \
             from such a pit in either row.",
        ),
        (
            [1, 1, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 2, 0],
            "The second sowing ends in an empty pit, with seeds opposite, so it captures. Call \
             `land` with the hole that got the very last seed.",
        ),
    ];
    for (mut holes, note) in plain {
        for side in [Side::Person, Side::Computer] {
            let made = (holes, side, first_pit(side));
            check_move("avalanche", avalanche, AVALANCHE, made, note);
            holes.rotate_left(7);
        }
    }
    for made in moves() {
        let note = "Sow again whenever the last seed falls into a pit that had seeds, however many \
                    it had. The mover stays the same, and only the very last seed lands.";
        check_move("avalanche", avalanche, AVALANCHE, made, note);
    }
}
