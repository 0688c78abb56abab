//! The command that opens a file in the learner's editor, at a line.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

/// `VISUAL`, `EDITOR`, or else VS Code if this is its terminal.
pub fn command(file: &Path, line: usize) -> Result<Command> {
    let setting = |name| env::var(name).ok().filter(|value| !value.trim().is_empty());
    let vs_code = setting("TERM_PROGRAM").filter(|name| name == "vscode");
    let chosen = (setting("VISUAL").or(setting("EDITOR")))
        .or(vs_code.map(|_| "code".to_owned()))
        .context("No editor is chosen. Set EDITOR to one, such as nano, code or notepad.")?;
    let words = words(&chosen);
    let (program, options) = (words.as_deref().and_then(<[_]>::split_first))
        .with_context(|| format!("Your editor's command, {chosen:?}, is incomplete."))?;
    let mut command = Command::new(match program.as_str() {
        // Only a shell would find this script without its ending.
        "code" if cfg!(windows) => "code.cmd",
        program => program,
    });
    command.args(options).args(arguments(program, file, line));
    Ok(command)
}

/// A setting is the path of a program, spaces and all, or else a command as a shell would read it.
fn words(setting: &str) -> Option<Vec<String>> {
    if Path::new(setting).is_file() {
        return Some(vec![setting.to_owned()]);
    }
    shlex::split(&setting.replace(std::path::MAIN_SEPARATOR, "/"))
}

/// An editor that is not known gets only the file: it might take anything else for a second one.
fn arguments(program: &str, file: &Path, line: usize) -> Vec<OsString> {
    let name = Path::new(program).file_stem().unwrap_or_default();
    let (plain, mut with_line) = (OsString::from(file), OsString::from(file));
    with_line.push(format!(":{line}"));
    match name.to_string_lossy().to_lowercase().as_str() {
        "code" | "code-insiders" | "codium" | "cursor" => vec!["--goto".into(), with_line],
        "helix" | "hx" | "subl" | "zed" => vec![with_line],
        "emacs" | "emacsclient" | "gedit" | "gvim" | "joe" | "kak" | "micro" | "nano" | "nvim"
        | "pico" | "vi" | "vim" => vec![format!("+{line}").into(), plain],
        "idea" | "kate" | "rustrover" => vec!["--line".into(), line.to_string().into(), plain],
        "notepad++" => vec![format!("-n{line}").into(), plain],
        _ => vec![plain],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_editor_is_told_the_line_in_its_own_way() {
        let told = |program| arguments(program, Path::new("a b.rs"), 7);
        assert_eq!(told("/usr/bin/vim"), ["+7", "a b.rs"]);
        assert_eq!(told("Code.cmd"), ["--goto", "a b.rs:7"]);
        assert_eq!(told("notepad.exe"), ["a b.rs"]);
    }

    #[test]
    fn a_setting_may_have_options_and_quotes() {
        assert_eq!(words("'my code' --wait").unwrap(), ["my code", "--wait"]);
        assert_eq!(words("'my code"), None);
    }
}
