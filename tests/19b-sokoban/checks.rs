//! The checks of project 19b, one for each stage. `model.rs` knows the right answers.

mod model;

use kit::Dice;
use kit::talk::{self, Fault};
use model::{Room, Walk};

const COUNTS: &[&str] = &["moves # pushes # left #"];

const CORRIDOR: &str = "########\n#  @ $.#\n########\n";
const CORNER: &str = "######\n###  #\n#@$  #\n####.#\n   ###\n";
const CUPBOARD: &str = "  ####\n###  ##\n# $ . #\n#@#*$.#\n#     #\n#######\n";
const ON_A_GOAL: &str = "#######\n#  .  #\n# $#$ #\n#  +  #\n##   ##\n #####\n";
const TWO_IN_A_ROW: &str = "########\n#@ $$..#\n# $* . #\n########\n";
const INDENTED: &str = "  #####\n  #@  #\n###$# #\n#   . #\n#######\n";
const STEPS: &str = "#######\n#@$ . #\n#   ###\n#  ##\n####\n";

/// A level file. Each stage has a name of its own for it.
struct File {
    name: &'static str,
    text: String,
}

impl File {
    fn new(name: &'static str, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { name, text }
    }

    /// A case whose arguments are `command`, this file, and `rest`.
    fn case(
        &self,
        what: &str,
        command: &str,
        rest: &[&str],
        forms: &'static [&'static str],
    ) -> talk::Case {
        let habits = [
            (
                '\u{feff}',
                " It begins with a byte order mark, which cannot be seen.",
            ),
            ('\r', " Its lines end with \\r\\n."),
        ];
        let habits = habits.iter().filter(|(sign, _)| self.text.contains(*sign));
        let habits = String::from_iter(habits.map(|(_, words)| *words));
        let lines = self.text.trim_start_matches('\u{feff}').lines();
        let numbered = (1..)
            .zip(lines)
            .map(|(n, line)| format!("{n:2} | {line}\n"));
        let what = format!("{what} This is the file.{habits}");
        talk::case(what, &[&[command, self.name], rest].concat(), forms)
            .showing(String::from_iter(numbered))
            .with_file(self.name, &self.text)
    }
}

fn from_windows(text: &str) -> String {
    format!("\u{feff}{}", text.replace('\n', "\r\n"))
}

/// Joins levels with the kinds of line that people put between them.
fn collection(levels: &[&str], dice: &mut Dice) -> String {
    let between = [
        "\n",
        "; next\n",
        "\nLevel #2\n\n",
        "Title: Caf\u{e9}\n",
        "-----\n",
        "  \n",
    ];
    let between = [&between[..], &["# a comment\n", "...\n", "\n\n\n", "#1\n"]].concat();
    let levels = levels
        .iter()
        .map(|level| format!("{level}{}", dice.pick(&between)));
    levels.collect()
}

fn refuses_a_missing_file(command: &str, rest: &[&str]) {
    let args = [&[command, "no-such-levels.txt"], rest].concat();
    talk::case("There is no such file.", &args, &[]).refuses(Some("no-such-levels.txt"));
}

#[test]
fn list() {
    let check = |text: String, count: usize, why: &str| {
        File::new("list.txt", text)
            .case("How many levels are there?", "list", &[], &["levels #"])
            .prints(&format!("levels {count}"), |_| why.to_owned());
    };
    let rule = "A row has at least one #, and nothing but the signs # @ + $ * . - _ and spaces. A \
                level is a run of rows, and any other line ends it.";
    let last = "The last level counts, even if no line follows it.";
    check(CORRIDOR.into(), 1, last);
    check(format!("{CORRIDOR}\n{CORNER}\n"), 2, rule);
    check(format!("{CORRIDOR}\n{}", CORNER.trim_end()), 2, last);
    check(
        format!("; 1\n{CORRIDOR}; 2\n{CUPBOARD}; 3\n{ON_A_GOAL}"),
        3,
        rule,
    );
    check(format!("# My levels\n\nLevel #1\n\n{CORRIDOR}"), 1, rule);
    check(format!("-----\n\n{CORRIDOR}   \n{CORNER}\n...\n"), 2, rule);
    check("--####\n###__#\n#+$$*#\n#.####\n###\n".into(), 1, rule);
    check(
        "####\n\n#@@#\n\n#$$#\n".into(),
        3,
        "A faulty level counts too.",
    );
    for sign in ['@', '+', '$', '*', '.', '-', '_'] {
        check(format!("#####\n{sign}###{sign}\n#####\n"), 1, rule);
    }
    for other in ['\t', '\u{a0}', ',', 'o'] {
        check(format!("{CORRIDOR}{other}#\n{CORNER}"), 2, rule);
    }
    check("Nothing here yet.\n".into(), 0, rule);
    check(String::new(), 0, "An empty file is no error.");
    let crlf = "A file from Windows has the same levels as any other.";
    check(
        format!("{CORRIDOR}\n{CORNER}").replace('\n', "\r\n"),
        2,
        crlf,
    );
    let mark = "Remove the byte order mark, '\\u{feff}', before you look at the first line.";
    check(from_windows(&format!("#####\n\n{CORNER}")), 2, mark);

    let mut dice = Dice::seeded(1);
    for count in [2, 3, 4, 5, 6, 11] {
        let all = [CORRIDOR, CORNER, CUPBOARD, STEPS];
        let levels = Vec::from_iter((0..count).map(|_| dice.pick(&all)));
        check(collection(&levels, &mut dice), count, rule);
    }
    refuses_a_missing_file("list", &[]);
}

fn check_replay(file: &File, level: usize, walk: &Walk) {
    let what = format!("The moves {:?}, in level {level}.", walk.moves);
    let rest = [&level.to_string(), walk.moves.as_str()];
    let ending = format!("The level should end like this:\n\n{}", shown(&walk.room));
    let case = file.case(&what, "replay", &rest, COUNTS).note(format!(
        "Every one of these moves can be made. Levels count from 1, `L` is the same as `l`, `u` \
         goes towards the first row, and the spaces at the start of a row are part of it. {ending}"
    ));
    case.prints(&walk.counts(), |yours| {
        let rule = match yours.numbers()[..] {
            [moves, ..] if moves != walk.moves.len() => "Every letter is one move, a push too.",
            [_, pushes, _] if pushes != walk.pushes => {
                "A push is a step that moves a box, and the case of its letter means nothing. The \
                 spaces at the start of a row are part of it."
            }
            _ => {
                "`left` counts the boxes that are not on a goal. A goal stays a goal while the \
                  player or a box stands on it."
            }
        };
        format!("{rule} {ending}")
    });
}

fn shown(room: &Room) -> String {
    let picture = room.picture();
    Vec::from_iter(picture.lines().map(|row| format!("    {row}"))).join("\n")
}

fn walk(level: &str, moves: &str) -> Walk {
    Walk::start(&Room::of(level))
        .then(moves)
        .expect("legal moves")
}

/// Those of [`model::every_step`] that make so many pushes, or that cannot be made.
fn steps(pushes: Option<usize>) -> Vec<(String, &'static str)> {
    let mut steps = model::every_step();
    steps.retain(|(level, step)| walk(level, "").then(step).ok().map(|it| it.pushes) == pushes);
    steps
}

/// Seeded walks, each in a file of three levels.
fn check_walks(name: &'static str, seed: u64, may_push: bool) {
    let mut dice = Dice::seeded(seed);
    for round in 0..18 {
        let rooms = [1, 2, 3].map(|boxes| Room::random(&mut dice, boxes).picture());
        let mut levels = rooms.each_ref().map(String::as_str);
        levels[round % 2] = [CUPBOARD, ON_A_GOAL, STEPS][round / 2 % 3];
        let floor = [" ", "-", "_"][round / 6];
        let levels = levels.map(|level| level.replace(' ', floor));
        let text = collection(&levels.each_ref().map(String::as_str), &mut dice);
        let text = if round % 4 == 0 {
            from_windows(&text)
        } else {
            text
        };
        let walk = Walk::random(&Room::of(&levels[round % 3]), &mut dice, 60, may_push);
        check_replay(&File::new(name, text), round % 3 + 1, &walk);
    }
}

#[test]
fn walk_about() {
    let check = |level, moves| check_replay(&File::new("walk.txt", level), 1, &walk(level, moves));
    check(CORRIDOR, "llr");
    check(CORRIDOR, "");
    check(CORRIDOR, "LlRrR");
    check(INDENTED, "rrdd");
    check("###\n#@####\n#   .#\n#  $ #\n######\n", "drrr");
    check(CUPBOARD, "drrrr");
    check(ON_A_GOAL, "lluurrrrdd");
    let second = File::new("walk.txt", format!("{CORRIDOR}\n{ON_A_GOAL}"));
    check_replay(&second, 2, &walk(ON_A_GOAL, "d"));
    check_replay(
        &File::new("walk.txt", from_windows(STEPS)),
        1,
        &walk(STEPS, "drr"),
    );
    for (level, step) in steps(Some(0)) {
        check_replay(&File::new("walk.txt", &level), 1, &walk(&level, step));
    }
    check_walks("walk.txt", 2, false);
}

/// Seeded rooms, each with one of its shortest solutions.
fn solvable(seed: u64) -> impl Iterator<Item = (Room, String)> {
    let mut dice = Dice::seeded(seed);
    let rooms = (0..).map(move |round| Room::random(&mut dice, 1 + round % 2));
    rooms.filter_map(|room| room.solution().map(|moves| (room, moves)))
}

#[test]
fn push() {
    let check = |level: &str, moves: &str| {
        check_replay(&File::new("push.txt", level), 1, &walk(level, moves))
    };
    check(CORNER, "r");
    check(CORRIDOR, "rr");
    check(CORRIDOR, "Rr");
    check(CORNER, "rrurd");
    check(CUPBOARD, "drru");
    check(CUPBOARD, "urr");
    check(INDENTED, "d");
    check(ON_A_GOAL, "lluurd");
    // The player, or a box, leaves a goal that a box comes to stand on later.
    check(ON_A_GOAL, "lluurdldrdrruurul");
    check("#######\n#     #\n#@*   #\n#     #\n#######\n", "rurrdl");
    check("#######\n#     #\n#@. $ #\n#     #\n#######\n", "rurrrdll");
    for (level, step) in steps(Some(1)) {
        check(&level, step);
    }
    check_walks("push.txt", 3, true);
    for (room, solution) in solvable(3).take(10) {
        check(&room.picture(), &solution);
    }
}

#[test]
fn bad_moves() {
    let refuses = |level: &str, good: &str, bad: &str| {
        let why = walk(level, good).then(bad).err().expect("an illegal move");
        let number = format!("move {}", good.len() + 1);
        let (what, moves) = (
            format!("There is a fault at {number}: {why}."),
            [good, bad].concat(),
        );
        let file = File::new("bad-moves.txt", level);
        file.case(&what, "replay", &["1", &moves], &[])
            .refuses(Some(&number));
    };
    refuses(CORRIDOR, "", "u");
    refuses(CORRIDOR, "ll", "lr");
    refuses(CORNER, "rr", "r");
    refuses(TWO_IN_A_ROW, "r", "r");
    refuses(TWO_IN_A_ROW, "d", "R");
    refuses(CORRIDOR, "rr", "r");
    for bad in ["x", "1", " l", "é"] {
        refuses(CORRIDOR, "lr", bad);
    }
    // The rows of these two do not all begin in one column, or end in one.
    refuses(CUPBOARD, "ur", "u");
    refuses(STEPS, "ddr", "r");
    refuses(&CUPBOARD.replace(' ', "-"), "drrrruu", "u");

    for (level, step) in steps(None) {
        refuses(&level, "", step);
    }
    let mut dice = Dice::seeded(4);
    for _ in 0..12 {
        let room = Room::random(&mut dice, 3);
        let walk = Walk::random(&room, &mut dice, 30, true);
        if let Some(bad) = ["l", "u", "r", "d"]
            .iter()
            .find(|bad| walk.then(bad).is_err())
        {
            refuses(&room.picture(), &walk.moves, bad);
        }
    }
    // Moves may go on after the level is solved, and may even unsolve it.
    for (level, moves) in [(CORRIDOR, "rrll"), (STEPS, "rrr")] {
        check_replay(&File::new("bad-moves.txt", level), 1, &walk(level, moves));
    }
}

/// `command` must refuse each faulty level of a file. Returns the file, whose last level is good.
fn refuses_faulty_levels(name: &'static str, command: &str, moves: &[&str]) -> (File, usize) {
    let faulty = [
        ("#####\n# $.#\n#####\n", "has no player"),
        ("######\n#@$.@#\n######\n", "has two players"),
        (
            "######\n#@$+ #\n######\n",
            "has two players, one of them on a goal",
        ),
        ("######\n#+$$+#\n######\n", "has two players, both on goals"),
        ("######\n#@$$.#\n######\n", "has more boxes than goals"),
        ("######\n#+$*.#\n######\n", "has more goals than boxes"),
    ];
    let (mut text, mut lines) = (String::from("Faulty levels\n\n"), Vec::new());
    for (level, _) in faulty {
        lines.push(format!("line {}", text.lines().count() + 1));
        text += &format!("{level}\n");
    }
    let file = File::new(name, text + CORNER);
    let refuses = |file: &File, what: &str, level: &str, naming| {
        file.case(what, command, &[&[level], moves].concat(), &[])
            .refuses(naming);
    };
    for level in ["8", "0", "one"] {
        refuses(&file, &format!("There is no level {level}."), level, None);
    }
    for ((level, (_, fault)), line) in (1..).zip(faulty).zip(&lines) {
        refuses(
            &file,
            &format!("Level {level} {fault}."),
            &level.to_string(),
            Some(line),
        );
    }
    refuses(&File::new(name, ""), "There is no level at all.", "1", None);
    let windows = File::new(name, from_windows(faulty[0].0));
    refuses(&windows, "Level 1 has no player.", "1", Some("line 1"));
    refuses_a_missing_file(command, &[&["1"], moves].concat());
    (file, faulty.len() + 1)
}

#[test]
fn bad_levels() {
    let (file, good) = refuses_faulty_levels("bad-levels.txt", "replay", &[""]);
    check_replay(&file, good, &walk(CORNER, "rr"));
    talk::case("There is no such command.", &["dance"], &[]).refuses(None);
}

/// Types `answers` to `play`, until the level is solved. If it never is, the input then ends.
fn check_play(what: &str, level: &str, answers: &[&str]) {
    let file = File::new("play.txt", level);
    file.case(what, "play", &["1"], COUNTS).converse(|talk| {
        let mut history = vec![Walk::start(&Room::of(level))];
        talk.reach(
            &history[0].counts(),
            "The counts are printed at the start too.",
        )?;
        let mut answers = answers.iter();
        loop {
            let now = history[history.len() - 1].clone();
            if now.room.left() == 0 {
                return talk.ends();
            }
            let Some(answer) = answers.next() else {
                talk.hang_up()?;
                return talk.stays(
                    &now.counts(),
                    "Nothing has happened that could change them.",
                );
            };
            talk.say(answer);
            let answer = answer.trim().to_lowercase();
            let rule = match now.then(&answer) {
                Ok(next) if answer.len() == 1 => {
                    history.push(next);
                    "That step can be made."
                }
                _ if answer == "undo" => {
                    history.truncate((history.len() - 1).max(1));
                    "`undo` takes back one step, with its box and its counts. At the start it does \
                     nothing. Either way, the counts follow."
                }
                _ => {
                    talk.stays(
                        &now.counts(),
                        "A bad answer or an impossible step costs nothing.",
                    )?;
                    continue;
                }
            };
            let now = &history[history.len() - 1];
            let why = format!("{rule} The level should now be:\n\n{}", shown(&now.room));
            talk.reach(&now.counts(), why)?;
        }
    });
}

#[test]
fn play() {
    check_play("The person solves the level.", CORRIDOR, &["r", "r"]);
    check_play("The input ends first.", CORRIDOR, &["l"]);
    check_play("A step is taken back.", CORRIDOR, &["l", "undo", "r", "r"]);
    check_play(
        "A push is taken back.",
        CORNER,
        &["r", "undo", "r", "r", "u", "r", "d"],
    );
    check_play(
        "There is nothing to take back.",
        CORRIDOR,
        &["undo", "l", "undo", "undo", "r"],
    );
    check_play("A step into a wall is not a move.", CORRIDOR, &["l", "u"]);
    check_play(
        "There is no impossible step to take back.",
        CORNER,
        &["r", "r", "r", "undo"],
    );
    check_play(
        "Answers have spaces, capitals and the line ending of Windows.",
        CORRIDOR,
        &[" L ", "Undo\r", "R\r", "r"],
    );
    for bad in ["x", "", "ll", "left", "é"] {
        check_play("The person gives a bad answer.", CORRIDOR, &["l", bad]);
    }
    check_play(
        "The level is solved from the start.",
        "#####\n#@* #\n#####\n",
        &[],
    );

    let long_way = Vec::from_iter("l l u u r d l d r d r r u u r u l".split(' '));
    check_play(
        "The player leaves a goal, and later fills it.",
        ON_A_GOAL,
        &long_way,
    );

    // Each filling of the cells, in one direction or another.
    for (level, step) in model::every_step()
        .chunks(4)
        .zip(0..)
        .map(|(four, n)| &four[n % 4])
    {
        let what = "One step is tried, taken back, and tried again.";
        check_play(
            what,
            level,
            &[step, "undo", step, step, "undo", "undo", step],
        );
    }
    let mut dice = Dice::seeded(6);
    for level in [CUPBOARD, ON_A_GOAL, TWO_IN_A_ROW, STEPS].repeat(2) {
        let choices = ["l", "u", "r", "d", "l", "u", "r", "d", "undo", "undo", "?"];
        let answers = Vec::from_iter((0..40).map(|_| dice.pick(&choices)));
        check_play(
            "A long game, with impossible steps and steps taken back.",
            level,
            &answers,
        );
    }
    refuses_faulty_levels("play.txt", "play", &[]);
}

fn check_solve(file: &File, level: usize, room: &Room) {
    let (what, shortest) = (
        format!("Can level {level} be solved, and how?"),
        room.solution(),
    );
    let forms = &["solution [lurd]", "no solution"];
    let case = file.case(&what, "solve", &[&level.to_string()], forms);
    let note = "A search ends only if it never queues a position that it has seen before. The \
                number of moves is not part of a position.";
    case.note(note).slow().converse(|talk| {
        let Some(shortest) = &shortest else {
            let yours = talk.last("no solution")?;
            return talk.compare(&yours, "no solution", "No moves put every box on a goal.");
        };
        let example = format!("solution {shortest}");
        let yours = talk.last(&example)?;
        let moves = yours.last_word();
        let fault = match Walk::start(room).then(moves) {
            _ if yours.is("no solution") => "There is one. Two positions are the same only if the \
                                            player and all the boxes are in the same places. A solution may be long, \
                                            and may push a box off a goal."
                .to_owned(),
            Err(why) => format!("One of your moves cannot be made: {why}."),
            Ok(walk) if walk.room.left() > 0 => {
                format!(
                    "Your moves do not solve it. They end here:\n\n{}",
                    shown(&walk.room)
                )
            }
            Ok(_) if moves.len() > shortest.len() => format!(
                "Yours works, but it has {} moves, and {} are enough. Look at every position that \
                 is one move away before any that is two moves away.",
                moves.len(),
                shortest.len()
            ),
            Ok(_) => return Ok(()),
        };
        Err(Fault::unequal(
            &format!("{example}, or one as short"),
            &yours.to_string(),
            fault,
        ))
    });
}

#[test]
fn solve() {
    let check = |level: &str| check_solve(&File::new("solve.txt", level), 1, &Room::of(level));
    let stuck = "#####\n#$ @#\n#  .#\n#####\n";
    let long = "########\n#  #   #\n# $  $ ##\n#.## #$ #\n#.  @  .#\n#########\n";
    for level in [
        CORRIDOR,
        CORNER,
        stuck,
        CUPBOARD,
        ON_A_GOAL,
        TWO_IN_A_ROW,
        long,
    ] {
        check(level);
    }

    for (room, _) in solvable(7).take(8) {
        check(&room.picture());
    }
    // It is wider and taller than 16 cells, and takes more than 255 moves.
    let (wall, way) = ("#".repeat(20), format!("#{}#\n", " ".repeat(20)));
    let bends = format!("{wall} #\n{way}# {wall}\n{way}").repeat(7);
    let (first, last) = (way.replacen(' ', "@", 1), format!("{wall}$#\n{wall}.#\n"));
    check(&format!("{wall}##\n{first}{bends}{last}{wall}##\n"));
    // One goal is walled in, so each of this room's thousands of positions must be looked at.
    check("#########\n#@      #\n# $  $  ###\n#   .   #.#\n###########\n");

    let (file, good) = refuses_faulty_levels("solve.txt", "solve", &[]);
    check_solve(&file, good, &Room::of(CORNER));
}
