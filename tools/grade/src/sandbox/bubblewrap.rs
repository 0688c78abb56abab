//! The sandbox proper. It uses no option that bubblewrap 0.4 lacks.
//!
//! Inside there is no network, no other process and none of the teacher's settings. The only files
//! are the system's programs, Rust, and what the command needs of its desk.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use ludus::system::{files, style};
use toml::Table;

use super::limits::{BUILD_MEMORY, CHECK_MEMORY, limited};

/// What a compiler and a linker need under `/`, `/usr`, `/usr/local` and Rust's own folder.
const PARTS: [&str; 5] = ["bin", "include", "lib", "lib64", "libexec"];
const SYSTEM: [&str; 3] = ["/etc/alternatives", "/etc/ld.so.cache", "/nix/store"];
/// Cargo's home inside, which holds nothing of the teacher's but the downloaded crates.
const CARGO_HOME: &str = "/cargo";
/// What bubblewrap says where AppArmor has let it begin, and then taken its rights away.
const APPARMOR: [&str; 2] = ["uid map: Permission denied", "RTM_NEWADDR"];

pub struct Bubblewrap {
    /// The same for every command. A folder comes before those inside it.
    system: BTreeMap<PathBuf, Mount>,
    sysroot: PathBuf,
    registry: PathBuf,
    /// Cargo's settings inside.
    settings: String,
}

#[derive(PartialEq)]
enum Mount {
    Shown,
    Hidden,
}

impl Bubblewrap {
    /// `class` is where the students' files are.
    pub fn new(course: &Path, class: &Path) -> Result<Self> {
        ensure!(
            cfg!(target_os = "linux"),
            "it needs bubblewrap, which is only for Linux."
        );
        let (sysroot, cargo_home) = (sysroot(course)?, cargo_home()?);
        let prefixes = ["/", "/usr", "/usr/local"].map(PathBuf::from);
        let prefixes = prefixes.iter().chain([&sysroot]);
        let parts = prefixes.flat_map(|prefix| PARTS.map(|part| prefix.join(part)));
        let shown = Vec::from_iter(parts.chain(SYSTEM.map(PathBuf::from)));

        let mut system = BTreeMap::from_iter(shown.iter().map(|it| (it.clone(), Mount::Shown)));
        let private = [course, class, &cargo_home].map(fs::canonicalize);
        for private in private.into_iter().flatten().filter(|it| it.is_dir()) {
            // One folder may be shown under two names, as `/lib` and `/usr/lib` often are.
            let inside =
                |it: &PathBuf| Some(it.join(private.strip_prefix(it.canonicalize().ok()?).ok()?));
            system.extend(
                shown
                    .iter()
                    .filter_map(inside)
                    .map(|it| (it, Mount::Hidden)),
            );
        }
        let bubblewrap = Self {
            system,
            sysroot,
            registry: cargo_home.join("registry"),
            settings: settings(course, &cargo_home),
        };
        bubblewrap.try_out(course)?;
        Ok(bubblewrap)
    }

    /// Cargo is the sandbox's first process, so all the others have gone by the time that it has.
    pub fn build(&self, cargo: &Command, desk: &Path, written: &[PathBuf]) -> Result<Command> {
        let mut bwrap = self.start(desk, written);
        let settings = desk.join("settings.toml");
        files::update(&settings, self.settings.as_bytes())?;
        show_as(&mut bwrap, settings, format!("{CARGO_HOME}/config.toml"));
        show_as(&mut bwrap, &self.registry, format!("{CARGO_HOME}/registry"));
        if let Ok(program) = Path::new(cargo.get_program()).canonicalize() {
            show_as(&mut bwrap, program, cargo.get_program());
        }
        set(&mut bwrap, "CARGO_HOME", CARGO_HOME);
        set(&mut bwrap, "CARGO_NET_OFFLINE", "true");
        bwrap.arg("--as-pid-1");
        Ok(self.finish(bwrap, cargo, BUILD_MEMORY))
    }

    pub fn check(&self, check: &Command, desk: &Path, written: &[PathBuf]) -> Command {
        let mut bwrap = self.start(desk, written);
        for name in ["workshop", "build", "stages"] {
            show_as(&mut bwrap, desk.join(name), desk.join(name));
        }
        self.finish(bwrap, check, CHECK_MEMORY)
    }

    pub fn alone(&self, program: &Command) -> Command {
        let mut bwrap = self.bare();
        show_as(&mut bwrap, program.get_program(), program.get_program());
        self.finish(bwrap, program, CHECK_MEMORY)
    }

    fn try_out(&self, course: &Path) -> Result<()> {
        let mut trial = self.finish(self.bare(), &Command::new("true"), CHECK_MEMORY);
        let said = match trial.output() {
            Ok(output) if output.status.success() => return Ok(()),
            Ok(output) => String::from_utf8_lossy(&output.stderr).into_owned(),
            Err(error) if error.kind() == ErrorKind::NotFound => bail!(
                "bubblewrap is not installed. On Debian or Ubuntu, `sudo apt install bubblewrap` \
                 installs it."
            ),
            Err(error) => bail!("cannot start bwrap: {error}"),
        };
        let mut words = format!(
            "bubblewrap cannot make one here. It said:\n\n{}\n",
            style::indent(&said)
        );
        let switch = fs::read("/proc/sys/kernel/apparmor_restrict_unprivileged_userns");
        if switch.is_ok_and(|it| it.starts_with(b"1"))
            || APPARMOR.iter().any(|it| said.contains(it))
        {
            let profile = course.join("tools/grade/bwrap.apparmor");
            words += &format!(
                "\nThat is how AppArmor refuses it, as on Ubuntu 24.04. To allow it, type:\n\n    \
                 sudo cp {} /etc/apparmor.d/bwrap\n    \
                 sudo apparmor_parser --replace /etc/apparmor.d/bwrap\n",
                shlex::try_quote(&profile.to_string_lossy())?
            );
        }
        bail!("{words}")
    }

    /// What every command gets. Folders may be added before [`Self::finish`].
    fn bare(&self) -> Command {
        let mut bwrap = Command::new("bwrap");
        // Its own settings can be read from inside.
        bwrap.env_clear();
        bwrap.envs(env::var_os("PATH").map(|path| ("PATH", path)));
        bwrap
            .args(["--unshare-all", "--die-with-parent", "--new-session"])
            .args(["--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev"]);
        for (path, mount) in &self.system {
            match mount {
                Mount::Shown => show_as(&mut bwrap, path, path),
                Mount::Hidden => _ = bwrap.arg("--tmpfs").arg(path),
            }
        }
        set(&mut bwrap, "PATH", search_path(&self.sysroot));
        bwrap
    }

    fn start(&self, desk: &Path, written: &[PathBuf]) -> Command {
        let mut bwrap = self.bare();
        let own = desk.join("tmp");
        // Where the course or Rust is under `/tmp`, that name is taken.
        if !(self.system.keys().map(PathBuf::as_path).chain([desk]))
            .any(|it| it.starts_with("/tmp"))
        {
            bwrap.arg("--symlink").arg(&own).arg("/tmp");
        }
        set(&mut bwrap, "HOME", &own);
        set(&mut bwrap, "TMPDIR", &own);
        for folder in written {
            bwrap.arg("--bind").args([folder, folder]);
        }
        bwrap
    }

    /// Has `bwrap` run `command`. No folder that is only in memory can be filled.
    fn finish(&self, mut bwrap: Command, command: &Command, memory: u64) -> Command {
        let hidden = self.system.iter().filter(|(_, it)| **it == Mount::Hidden);
        for path in hidden
            .map(|(path, _)| &**path)
            .chain(["/dev", "/"].map(Path::new))
        {
            bwrap.arg("--remount-ro").arg(path);
        }
        for (name, value) in command.get_envs() {
            value.inspect(|value| set(&mut bwrap, name, value));
        }
        let folder = command.get_current_dir().unwrap_or(Path::new("/"));
        bwrap.arg("--chdir").arg(folder);
        bwrap.arg("--").args(limited(command, memory));
        bwrap
    }
}

/// The folder of the toolchain that builds the course.
pub fn sysroot(course: &Path) -> Result<PathBuf> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let answer = rustc.arg("--print=sysroot").current_dir(course).output();
    let sysroot = String::from_utf8(answer.context("cannot start rustc")?.stdout)?;
    Ok(sysroot.trim_end().into())
}

pub fn cargo_home() -> Result<PathBuf> {
    let named = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = named.or_else(|| Some(env::home_dir()?.join(".cargo")));
    home.context("cannot tell where cargo keeps its crates")
}

pub fn search_path(sysroot: &Path) -> String {
    format!("{}/bin:/usr/local/bin:/usr/bin:/bin", sysroot.display())
}

/// Only what says where the crates came from. The rest of a teacher's settings may hold a token.
fn settings(course: &Path, cargo_home: &Path) -> String {
    let folders = course.ancestors().map(|folder| folder.join(".cargo"));
    let folders = folders.chain([cargo_home.to_owned()]);
    let mut kept = Table::new();
    for file in folders.flat_map(|folder| ["config", "config.toml"].map(|it| folder.join(it))) {
        let all: Table = (files::read_text(&file).ok())
            .and_then(|text| text.parse().ok())
            .unwrap_or_default();
        for (section, key) in [
            ("source", "replace-with"),
            ("source", "registry"),
            ("registries", "index"),
        ] {
            let entries = all.get(section).and_then(toml::Value::as_table);
            for (name, entry) in entries.into_iter().flatten() {
                if let Some(value) = entry.get(key) {
                    let table = ludus::learner::manifest::table_at(&mut kept, &[section, name]);
                    table.entry(key).or_insert(value.clone());
                }
            }
        }
    }
    kept.to_string()
}

fn show_as(bwrap: &mut Command, path: impl AsRef<OsStr>, inside: impl AsRef<OsStr>) {
    bwrap.arg("--ro-bind-try").arg(path).arg(inside);
}

fn set(bwrap: &mut Command, name: impl AsRef<OsStr>, value: impl AsRef<OsStr>) {
    bwrap.arg("--setenv").arg(name).arg(value);
}
