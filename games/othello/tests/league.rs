//! `othello league`, and engines that resign.

use std::process::Command;

use kit::pretty_assertions::assert_eq;

const OTHELLO: &str = env!("CARGO_BIN_EXE_othello");

/// All that was printed. `more` are arguments that may have spaces in them.
#[track_caller]
fn othello(args: &str, more: &[&str], code: i32) -> String {
    let mut command = Command::new(OTHELLO);
    command.args(args.split_whitespace()).args(more);
    kit::program::run(&mut command, "").exits(code)
}

/// An engine that agrees to everything, and does `genmove` when it is asked for a move.
#[cfg(unix)]
fn answering(genmove: &str) -> String {
    let script = format!("if [ $c = genmove ]; then {genmove}; else echo =; echo; fi");
    format!("gtp:sh -c 'while read c r; do {script}; done'")
}

#[test]
fn a_league_is_the_sum_of_its_matches() {
    let players = ["engine:2", "greedy", "first"];
    let table = othello(
        "league 0=engine:2 1=greedy 2=first --games 6 --seed 3",
        &[],
        0,
    );
    for (name, player) in players.iter().enumerate() {
        let mut sums = [0; 3];
        for other in players.iter().filter(|other| other != &player) {
            let said = othello(
                &format!("match {player} {other} --games 6 --seed 3"),
                &[],
                0,
            );
            let words = said.lines().last().unwrap().split(' ');
            for (sum, count) in sums.iter_mut().zip(words.flat_map(str::parse::<u32>)) {
                *sum += count;
            }
        }
        let row = table
            .lines()
            .find(|row| row.ends_with(&format!("  {name}")));
        let cells = Vec::from_iter(row.unwrap().split_whitespace());
        assert_eq!(cells[2..5], sums.map(|sum| sum.to_string()), "{table}");
    }
}

#[test]
fn the_table_is_the_same_on_any_number_of_cores() {
    let league = "league a=random b=random c=engine:1 --games 8 --seed 5 --threads";
    assert_eq!(othello(league, &["1"], 0), othello(league, &["7"], 0));
}

#[test]
fn a_bad_league_is_bad_usage() {
    for (members, cause) in [
        ("a=first", "two players or more"),
        ("a=first a=greedy", "two players are called a"),
        ("a=first greedy", "give a name first"),
        ("a=first =greedy", "give a name first"),
        ("a=first gtp:engine--level=3", "give a name first"),
        ("a=first b=human", "for computers"),
        ("a=first b\x07=first", "control character"),
        ("a=first b=first --games 3", "an even number"),
    ] {
        let said = othello(&format!("league {members}"), &[], 2);
        assert!(said.contains(cause), "{said}");
    }
}

#[cfg(unix)]
#[test]
fn a_broken_engine_forfeits_its_games_and_the_league_goes_on() {
    let members = [
        String::from("hangs=gtp:sleep 600"),
        String::from("absent=gtp:./no-such-engine"),
        format!("crashes={}", answering("exit 3")),
        format!("cheats={}", answering("echo = A1; echo")),
        format!("gives up={}", answering("echo = resign; echo")),
        format!("over GTP=gtp:'{OTHELLO}' gtp --level 2"),
    ];
    let said = members.map(|member| {
        let patience = if member.starts_with("hangs") {
            100
        } else {
            60_000
        };
        let league = format!("league first=first --games 2 --seed 1 --gtp-time {patience}");
        othello(&league, &[&member], 0)
    });
    kit::insta::assert_snapshot!(said.join("\n"));
}

#[cfg(unix)]
#[test]
fn an_engine_that_builds_itself_first_is_given_time_for_that() {
    let folder = tempfile::tempdir().unwrap();
    let built = folder.path().join("built").display().to_string();
    // It answers nothing until it has had a run in which to make the file.
    let script = format!("[ -e \"{built}\" ] && exec \"{OTHELLO}\" gtp --level 2; : > \"{built}\"");
    let member = format!("slow=gtp:sh -c '{script}'");
    let said = othello("league a=first --games 2 --start-time 60000", &[&member], 0);
    assert!(
        said.contains("Starting slow.") && !said.contains("forfeited"),
        "{said}"
    );
}

#[cfg(unix)]
#[test]
fn resigning_loses_the_game_and_is_no_error() {
    let engine = answering("echo = RESIGN; echo");
    let said = othello("match --seed 1 --games 2 first", &[&engine], 0);
    assert!(said.contains(": White resigned\n"), "{said}");
    assert!(
        said.ends_with(": Black resigned\nwins 2 draws 0 losses 0\n"),
        "{said}"
    );
    let said = othello("play --black first --white", &[&engine], 0);
    assert!(said.contains("sh (computer) resigns.\n"), "{said}");
}

#[cfg(unix)]
#[test]
fn an_engine_cannot_flood_or_drive_the_terminal_through_its_errors() {
    let noise = r#"printf "last \033[2Jwords\n" >&2; yes noise | head -c 300000 >&2"#;
    let noisy = format!(
        "noisy={}",
        answering(&format!("{noise}; echo = resign; echo"))
    );
    let said = othello("league first=first --games 6 --seed 1", &[&noisy], 0);
    assert!(said.contains("last ?[2Jwords"), "{said}");
    assert_eq!(said.matches("are left out").count(), 1);
    assert!(said.len() < 12_000, "{}", said.len());
}
