//! Compiles many small programs in one run of rustc, each as a module.

use std::path::PathBuf;
use std::process::{Command, Output};
use std::{env, fs};

use serde_json::Value;

/// Its lines are counted within its own program.
#[derive(Debug)]
pub struct Error {
    pub code: String,
    pub line: usize,
    pub marked: Vec<usize>,
}

/// The errors of each program. `name` keeps apart the files of tests that run side by side.
pub fn errors(name: &str, programs: &[String]) -> Vec<Vec<Error>> {
    let (mut source, mut starts) = (String::new(), Vec::new());
    for (index, program) in programs.iter().enumerate() {
        starts.push(source.lines().count() + 1);
        source += &format!("mod program_{index} {{\n{program}\n}}\n");
    }
    let options = ["--crate-type=lib", "--emit=metadata", "--error-format=json"];
    let (_, output) = compile(name, &source, &options);

    let mut errors = Vec::from_iter(programs.iter().map(|_| Vec::new()));
    for line in String::from_utf8_lossy(&output.stderr).lines() {
        let json: Value = serde_json::from_str(line).expect(line);
        let spans = json["spans"].as_array().unwrap();
        let primary = spans.iter().find(|span| span["is_primary"] == true);
        // The closing count of errors has no place in the source.
        let Some(primary) = primary.filter(|_| json["level"] == "error") else {
            continue;
        };
        let line = line_of(primary);
        let index = starts.partition_point(|&start| start < line) - 1;
        let within = |span| line_of(span).checked_sub(starts[index]);
        errors[index].push(Error {
            code: json["code"]["code"].as_str().unwrap_or("").to_owned(),
            line: line - starts[index],
            marked: spans.iter().filter_map(within).collect(),
        });
    }
    errors
}

/// A span inside a macro such as `println!` counts as the line that calls the macro.
fn line_of(span: &Value) -> usize {
    match span.pointer("/expansion/span") {
        Some(call) => line_of(call),
        None => span["line_start"].as_u64().unwrap() as usize,
    }
}

/// What the program prints.
pub fn run(name: &str, source: &str) -> String {
    let (program, built) = compile(name, source, &[]);
    let errors = String::from_utf8_lossy(&built.stderr);
    assert!(built.status.success(), "{errors}");
    let ran = Command::new(program).output().unwrap();
    assert!(ran.status.success(), "{ran:?}");
    String::from_utf8(ran.stdout).unwrap()
}

fn compile(name: &str, source: &str, options: &[&str]) -> (PathBuf, Output) {
    let folder = env::current_exe().unwrap().with_file_name("owning");
    fs::create_dir_all(&folder).unwrap();
    let file = folder.join(name).with_extension("rs");
    let product = file.with_extension(env::consts::EXE_EXTENSION);
    fs::write(&file, source).unwrap();
    let output = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["--edition=2024", "--cap-lints=allow"])
        .args(options)
        .arg(&file)
        .arg("-o")
        .arg(&product)
        .output()
        .unwrap();
    (product, output)
}
