//! The finished `maze` program, run as a script would run it.

use std::fs;
use std::process::Command;

use kit::pretty_assertions::assert_eq;
use tempfile::TempDir;

const CONFIG: &str =
    "WIDTH=9\nHEIGHT=7\nENTRY=0,0\nEXIT=8,6\nOUTPUT_FILE=new/out.txt\nPERFECT=True\n";

struct Folder(TempDir);

impl Folder {
    fn with(config: impl AsRef<[u8]>) -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        folder.write("config", config);
        folder
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// All that was printed.
    #[track_caller]
    fn maze(&self, args: &str, code: i32) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_maze"));
        command.args(args.split_whitespace()).current_dir(&self.0);
        kit::program::run(&mut command, "").exits(code)
    }
}

#[test]
fn a_seed_gives_the_same_file_in_every_release() {
    let mut all = String::new();
    for (perfect, algorithm) in [("True", "dfs"), ("False", "kruskal")] {
        let folder =
            Folder::with(CONFIG.replace("True", perfect) + "SEED=42\nALGORITHM=" + algorithm);
        all += &folder.maze("config", 0);
        all += &folder.read("new/out.txt");
        all += &folder.maze("check new/out.txt", 0);
        all += &folder.maze("show new/out.txt", 0);
    }
    kit::insta::assert_snapshot!(all);
}

#[test]
fn a_chosen_seed_is_printed_and_repeats_the_maze() {
    let folder = Folder::with(CONFIG);
    let said = folder.maze("config", 0);
    let first = folder.read("new/out.txt");
    let seed = said
        .split("seed ")
        .nth(1)
        .unwrap()
        .split(',')
        .next()
        .unwrap();
    folder.maze(&format!("config --seed {seed}"), 0);
    assert_eq!(folder.read("new/out.txt"), first);
}

#[test]
fn every_encoding_and_line_ending_is_read() {
    let utf16 = |text: &str| {
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>()
    };
    let forms = |text: &str| {
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        [
            utf16(&marked),
            marked.into_bytes(),
            text.replace('\n', "\r").into_bytes(),
        ]
    };
    let latin = [b"# caf\xe9\n", CONFIG.as_bytes()].concat();
    for config in forms(CONFIG).into_iter().chain([latin]) {
        let folder = Folder::with(config);
        folder.maze("config", 0);
        for file in forms(&folder.read("new/out.txt")) {
            folder.write("copy", file);
            folder.maze("check copy", 0);
        }
    }
    for config in forms("\n\nWIDTH=x") {
        assert!(
            Folder::with(config)
                .maze("config", 1)
                .contains("config: line 3: WIDTH=x")
        );
    }
}

#[test]
fn a_refusal_leaves_the_old_output_and_the_config_alone() {
    let folder = Folder::with(CONFIG);
    folder.maze("config", 0);
    let old = folder.read("new/out.txt");
    for (text, words) in [
        (
            CONFIG.replace("=9", "=25000000"),
            "at most 25 million cells",
        ),
        (CONFIG.replace("new/out.txt", "./config"), "OUTPUT_FILE"),
        (format!("{CONFIG}{}", "#".repeat(1_000_000)), "at most 1 MB"),
    ] {
        folder.write("config", &text);
        assert!(folder.maze("config", 1).contains(words));
        assert_eq!(
            (folder.read("new/out.txt"), folder.read("config")),
            (old.clone(), text)
        );
    }
    assert!(folder.maze("absent", 1).starts_with("maze: absent: "));
    assert!(
        folder
            .maze("show new/out.txt --svg new/out.txt", 1)
            .contains("being read")
    );
    assert!(folder.maze("", 2).contains("Examples"));
}

#[test]
fn what_is_ignored_or_left_out_is_said() {
    let folder = Folder::with(
        CONFIG.replace("=7", "=6").replace("8,6", "8,5") + "SHAPE=circle\nALGORITHM=prim",
    );
    let said = folder.maze("config", 0);
    for words in [
        "no room for the \"42\"",
        "line 7: SHAPE is not a key",
        "line 8: ALGORITHM=prim",
    ] {
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn a_broken_maze_is_refused_by_check_and_drawn_by_show() {
    let folder = Folder::with("D3\nF6\n\n0,0\n1,1\nES\n");
    assert_eq!(
        folder.maze("check config", 1),
        "maze: config: 0,1 and its neighbour disagree about its east wall\n"
    );
    folder.maze("show config --svg drawn.svg", 0);
    kit::insta::assert_snapshot!(
        folder.maze("show config --no-path", 0) + &folder.read("drawn.svg")
    );
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_and_its_file_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::with(CONFIG.replace("new/out.txt", "link"));
    folder.write("real", "old");
    std::os::unix::fs::symlink("real", folder.0.path().join("link")).unwrap();
    let real = folder.0.path().join("real");
    fs::set_permissions(&real, PermissionsExt::from_mode(0o600)).unwrap();
    folder.maze("config", 0);
    folder.maze("check real", 0);
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    fs::set_permissions(&real, PermissionsExt::from_mode(0o400)).unwrap();
    assert!(folder.maze("config", 1).contains("read-only"));
    assert!(
        folder
            .maze("show real --svg /dev/stdout", 1)
            .contains("a device")
    );
}
