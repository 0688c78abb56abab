//! Builds the examples, as the programs of one package that may use every solution.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::find::Example;

const BOOK: &str = env!("CARGO_MANIFEST_DIR");

/// What the compiler made of an example.
#[derive(Default)]
pub struct Built {
    pub program: Option<PathBuf>,
    /// The code and the text of its first error.
    pub error: Option<(String, String)>,
}

/// The result for each example, by its name.
pub fn build<'a>(examples: impl Iterator<Item = &'a Example<'a>>) -> HashMap<String, Built> {
    let root = Path::new(BOOK).parent().unwrap();
    let package = Path::new(env!("CARGO_TARGET_TMPDIR")).join("examples");
    let _ = fs::remove_dir_all(package.join("src"));
    fs::create_dir_all(package.join("src/bin")).unwrap();
    for example in examples {
        fs::write(
            package.join(format!("src/bin/{}.rs", example.name)),
            &example.code,
        )
        .unwrap();
    }
    let mut manifest = String::from(
        "[package]\nname = \"examples\"\nedition = \"2024\"\n[workspace]\n\
         [profile.dev]\ndebug = false\nincremental = false\n\
         [dependencies]\nclap = { version = \"4\", features = [\"derive\"] }\n\
         anyhow = \"1\"\noorandom = \"11\"\nthiserror = \"2\"\n\
         serde = \"1\"\nserde_json = \"1\"\n\
         tokio = { version = \"1\", features = [\"rt-multi-thread\", \"test-util\"] }\n\
         tokio-util = \"0.7\"\ntracing = \"0.1\"\n\
         tracing-subscriber = { version = \"0.3\", default-features = false, features = [\"fmt\"] }\n\
         insta = { version = \"1\", default-features = false }\n",
    );
    for entry in fs::read_dir(root.join("solutions")).unwrap() {
        let path = entry.unwrap().path();
        if path.join("src/lib.rs").is_file() {
            let id = path.file_name().unwrap().display();
            manifest += &format!(
                "solution-{id} = {{ path = {} }}\n",
                Value::from(path.to_str())
            );
        }
    }
    fs::write(package.join("Cargo.toml"), manifest).unwrap();
    fs::copy(root.join("Cargo.lock"), package.join("Cargo.lock")).unwrap();

    let output = Command::new(env!("CARGO"))
        .args([
            "build",
            "--keep-going",
            "--message-format=json",
            "--target-dir=target",
        ])
        .current_dir(&package)
        .output()
        .unwrap();
    let mut built: HashMap<String, Built> = HashMap::new();
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        let json: Value = serde_json::from_str(line).unwrap();
        let text = |pointer| {
            json.pointer(pointer)
                .and_then(Value::as_str)
                .map(String::from)
        };
        let entry = built
            .entry(text("/target/name").unwrap_or_default())
            .or_default();
        entry.program = text("/executable").map(PathBuf::from);
        if text("/message/level").as_deref() == Some("error") && entry.error.is_none() {
            entry.error = Some((
                text("/message/code/code").unwrap_or_default(),
                text("/message/rendered").unwrap(),
            ));
        }
    }
    assert!(
        !built.is_empty(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    built
}
