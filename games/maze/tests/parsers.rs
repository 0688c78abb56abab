//! Both parsers, on what people write and on nonsense.

use std::path::Path;

use carving::Nobody;
use files::{Config, read_settings, write_maze};
use kit::Dice;
use kit::pretty_assertions::assert_eq;
use maze::{generate, read_maze, svg};
use paths::validate;

const CONFIG: &str =
    "WIDTH=9\nHEIGHT=7\nENTRY=0,0\nEXIT=8,6\nOUTPUT_FILE=out.txt\nPERFECT=True\nSEED=5\n";
const MAZE: &str = "D3\nD6\n\n0,0\n0,1\nESW\n";

fn config(text: &str) -> Result<Config, String> {
    let settings = read_settings(text.as_bytes());
    let config = settings.and_then(|settings| Config::new(&settings, Path::new("config.txt")));
    config.map_err(|error| error.to_string())
}

#[test]
fn every_algorithm_and_small_size_gives_a_valid_file() {
    for (seed, size) in (0..).zip(grid::Cell::all(12, 10).skip(1)) {
        for (algorithm, perfect) in [
            ("dfs", true),
            ("dfs", false),
            ("kruskal", true),
            ("kruskal", false),
        ] {
            let (width, height) = (size.x + 1, size.y + 1);
            let text = format!(
                "WIDTH={width}\nHEIGHT={height}\nENTRY={size}\nEXIT=0,0\nOUTPUT_FILE=o\nPERFECT={perfect}\nALGORITHM={algorithm}"
            );
            let sketch = generate(&config(&text).unwrap(), seed, &mut Nobody).unwrap();
            let mut file = Vec::new();
            write_maze(&mut file, &sketch).unwrap();
            assert_eq!(read_maze(file.as_slice()).unwrap(), sketch);
            let maze = validate(&sketch).unwrap();
            assert!(!perfect || carving::loops(&maze) == 0, "{text}");
        }
    }
}

#[test]
fn every_spelling_of_a_config_means_the_same() {
    for (old, new) in [
        ("WIDTH=9", "  width = 9   # columns"),
        ("WIDTH=9", "WIDTH=\"９\"#columns"),
        ("WIDTH=9", "WIDTH=9#columns\nWIDTH=09"),
        ("8,6", "( 8 , 6 )"),
        ("8,6", "'8, 6'"),
        ("True", "1\nPerfect=TRUE"),
        ("True", "yes\nPERFECT=Y\nPERFECT=\"On\""),
        ("out.txt", "“out.txt” # here"),
        ("SEED=5", "SEED=5#five\nALGORITHM=DFS"),
    ] {
        assert_eq!(config(&CONFIG.replace(old, new)), config(CONFIG), "{new}");
    }
    for word in ["no", "N", "OFF", "0"] {
        let [theirs, usual] = [word, "False"].map(|word| config(&CONFIG.replace("True", word)));
        assert_eq!(theirs, usual, "{word}");
    }
}

#[test]
fn a_seed_is_a_number_or_text_or_absent() {
    let seed = |value| {
        config(&CONFIG.replace("SEED=5", &format!("SEED={value}")))
            .unwrap()
            .seed
    };
    assert_eq!(["", "None", " # any"].map(seed), [None; 3]);
    assert_eq!(
        ["0", "-1", "a"].map(seed),
        [0, u64::MAX, 0xaf63_dc4c_8601_ec8c].map(Some)
    );
    assert_eq!(seed(&u64::MAX.to_string()), Some(u64::MAX));
}

#[test]
fn each_refusal_names_the_line_the_key_and_the_cause() {
    let said = [
        ("WIDTH=9\n", ""),
        ("WIDTH=9", "WITDH=9"),
        ("WIDTH=9", "WIDTH 9"),
        ("WIDTH=9", "WIDTH=0"),
        ("WIDTH=9", "WIDTH=9.5"),
        ("WIDTH=9", "WIDTH=99999999999999999999999"),
        ("WIDTH=9", "WIDTH=4000000"),
        ("0,0", "-1,0"),
        ("0,0", "0,0,0"),
        ("0,0", "1,1"),
        ("8,6", "9,6"),
        ("8,6", "0, 0"),
        ("out.txt", ""),
        ("out.txt", "new/../config.txt"),
        ("out.txt", "src"),
        ("out.txt", "Cargo.toml/out.txt"),
        ("True", "\x1b[2Jperhaps"),
        ("SEED=5", "SEED=5\nENTRY=0,1"),
    ]
    .map(|(old, new)| config(&CONFIG.replace(old, new)).unwrap_err() + "\n");
    kit::insta::assert_snapshot!(said.concat());
}

#[test]
fn every_spelling_of_a_maze_means_the_same() {
    for text in [
        "d3\nd6\n\n(0, 0)\n[0,1]\n['E', 'S', 'W']",
        "\n  D3 \n\nD 6\n\n0 0\n0 1\n\nes\nw\n\n",
        "D3\nD6\n0,0\n0,1\nE S W",
    ] {
        assert_eq!(
            read_maze(text.as_bytes()).unwrap(),
            read_maze(MAZE.as_bytes()).unwrap()
        );
    }
}

#[test]
fn a_bad_maze_file_is_refused_with_its_line() {
    let said = [
        ("D6", "DG"),
        ("D6", "D"),
        ("0,1", "0;1"),
        ("ESW", "EXW"),
        ("0,1\nESW\n", ""),
        (MAZE, ""),
    ]
    .map(|(old, new)| {
        format!(
            "{}\n",
            read_maze(MAZE.replace(old, new).as_bytes()).unwrap_err()
        )
    });
    kit::insta::assert_snapshot!(said.concat());
}

#[test]
fn no_damage_to_a_file_causes_a_panic() {
    let pieces = [
        "",
        "\n",
        "=",
        ",",
        "#",
        "\"",
        "é",
        "-",
        "0",
        "F",
        "N",
        " ",
        "18446744073709551615",
        "\0",
    ];
    let mut dice = Dice::seeded(19);
    let (mut configs, mut mazes) = (0, 0);
    for _ in 0..4000 {
        let [config_text, maze_text] = [CONFIG, MAZE].map(|text| {
            let mut parts: Vec<_> = text.split_inclusive(|_| true).collect();
            for _ in 0..dice.roll(1..=3) {
                let at = dice.roll(0..=parts.len() - 1);
                parts[at] = dice.pick(&pieces);
            }
            parts.concat()
        });
        if let Ok(config) = config(&config_text) {
            validate(&generate(&config, 1, &mut Nobody).unwrap()).unwrap();
            configs += 1;
        }
        if let Ok(sketch) = read_maze(maze_text.as_bytes()) {
            let _ = (
                validate(&sketch),
                sketch.picture(true).to_string(),
                svg(&sketch, true),
            );
            mazes += 1;
        }
    }
    assert!(
        configs > 100 && mazes > 100,
        "only {configs} and {mazes} were read"
    );
}
