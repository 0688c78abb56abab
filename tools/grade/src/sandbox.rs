//! Confines students' code with bubblewrap.
//!
//! Inside there is no network, no other process and none of the teacher's settings. The only files
//! are the system's programs, Rust, and what the command needs of its desk.

use std::env;
use std::ffi::OsStr;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use ludus::judge::Sandbox;

/// Where a linker and its libraries are, on one Linux or another.
const SYSTEM: [&str; 7] = [
    "/usr",
    "/bin",
    "/lib",
    "/lib64",
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/nix/store",
];
/// Two empty files in cargo's home. Without them, a build could read a file that another cargo is
/// writing. Cargo silently does without a lock that it cannot open for writing.
const LOCKS: [&str; 2] = [".package-cache", ".package-cache-mutate"];
const MEGABYTE: u64 = 1 << 20;
/// For each folder that exists only while one command runs.
const SCRATCH: u64 = 256 * MEGABYTE;
/// For each process.
const CHECK_MEMORY: u64 = 1024 * MEGABYTE;
const BUILD_MEMORY: u64 = 4096 * MEGABYTE;
const LARGEST_FILE: u64 = 512 * MEGABYTE;
const MOST_PROCESSES: u64 = 4096;

const WHY: &str = "Marking runs students' code, which could read, change or send any file of \
    yours. On a computer that holds nothing you mind losing, add --no-sandbox.";

pub struct Bubblewrap {
    /// The toolchain.
    sysroot: PathBuf,
    cargo_home: PathBuf,
    /// The downloaded crates, and the settings that say where they came from. No credentials.
    crates: Vec<PathBuf>,
}

/// The sandbox round one desk.
pub struct Cell<'a> {
    bubblewrap: &'a Bubblewrap,
    desk: PathBuf,
}

impl Bubblewrap {
    /// Fails, and says why, unless a sandbox can really be made here.
    pub fn new(course: &Path) -> Result<Self> {
        ensure!(
            cfg!(target_os = "linux"),
            "there is no sandbox: it needs bubblewrap, which is only for Linux.\n{WHY}"
        );
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        let answer = rustc.arg("--print=sysroot").current_dir(course).output();
        let sysroot = String::from_utf8(answer.context("cannot start rustc")?.stdout)?;
        let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
        let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
        let cargo_home = cargo_home.context("cannot tell where cargo keeps its crates")?;

        let settings = course.ancestors().map(|folder| folder.join(".cargo"));
        let settings = settings.chain([cargo_home.clone()]);
        let settings =
            settings.flat_map(|folder| ["config.toml", "config"].map(|f| folder.join(f)));
        let bubblewrap = Self {
            sysroot: sysroot.trim_end().into(),
            crates: settings.chain([cargo_home.join("registry")]).collect(),
            cargo_home,
        };
        bubblewrap.try_out()?;
        Ok(bubblewrap)
    }

    pub fn round(&self, desk: &Path) -> Cell<'_> {
        Cell {
            bubblewrap: self,
            desk: desk.to_owned(),
        }
    }

    fn try_out(&self) -> Result<()> {
        match finish(self.start(), &Command::new("true"), CHECK_MEMORY).output() {
            Ok(output) if output.status.success() => Ok(()),
            Ok(output) => bail!(
                "there is no sandbox: bubblewrap cannot make one here. It said:\n\n    {}\n\n\
                 On Ubuntu it may need the AppArmor profile in book/src/marking.md.\n{WHY}",
                String::from_utf8_lossy(&output.stderr).trim()
            ),
            Err(error) if error.kind() == ErrorKind::NotFound => bail!(
                "there is no sandbox: bubblewrap is not installed. On Debian or Ubuntu, \
                 `sudo apt install bubblewrap` installs it.\n{WHY}"
            ),
            Err(error) => bail!("there is no sandbox: cannot start bwrap: {error}\n{WHY}"),
        }
    }

    /// What every command gets. Folders may be added before [`finish`].
    fn start(&self) -> Command {
        let mut bwrap = Command::new("bwrap");
        // Its own settings can be read from inside.
        bwrap.env_clear();
        bwrap.envs(env::var_os("PATH").map(|path| ("PATH", path)));
        bwrap
            .args(["--unshare-all", "--die-with-parent", "--new-session"])
            .args(["--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev"]);
        scratch(&mut bwrap, "/tmp");
        for folder in SYSTEM {
            readable(&mut bwrap, folder);
        }
        readable(&mut bwrap, &self.sysroot);
        let path = format!(
            "{}/bin:/usr/local/bin:/usr/bin:/bin",
            self.sysroot.display()
        );
        set(&mut bwrap, "PATH", path);
        set(&mut bwrap, "HOME", "/tmp");
        bwrap
    }
}

impl Sandbox for Cell<'_> {
    fn build(&self, cargo: Command) -> Command {
        let mut bwrap = self.bubblewrap.start();
        for path in &self.bubblewrap.crates {
            readable(&mut bwrap, path);
        }
        for lock in LOCKS.map(|name| self.bubblewrap.cargo_home.join(name)) {
            bwrap.arg("--bind-try").args([&lock, &lock]);
        }
        if let Ok(program) = Path::new(cargo.get_program()).canonicalize() {
            bwrap.arg("--ro-bind").arg(program).arg(cargo.get_program());
        }
        bwrap.arg("--bind").args([&self.desk, &self.desk]);
        set(&mut bwrap, "CARGO_HOME", &self.bubblewrap.cargo_home);
        set(&mut bwrap, "CARGO_NET_OFFLINE", "true");
        // The teacher's settings may name a compiler cache, which is out of reach. With an empty name
        // in its place, cargo would forget what it knows of rustc, and ask again in every build.
        set(&mut bwrap, "RUSTC_WRAPPER", "env");
        finish(bwrap, &cargo, BUILD_MEMORY)
    }

    /// The desk is an empty one that may be written, with the sources and the programs laid on it.
    fn check(&self, check: Command) -> Command {
        let mut bwrap = self.bubblewrap.start();
        scratch(&mut bwrap, &self.desk);
        readable(&mut bwrap, self.desk.join("workshop"));
        readable(&mut bwrap, check.get_program());
        // A project's check starts the student's program.
        if let Some((_, Some(program))) =
            check.get_envs().find(|&(name, _)| name == "LUDUS_PROGRAM")
        {
            readable(&mut bwrap, program);
        }
        finish(bwrap, &check, CHECK_MEMORY)
    }
}

/// Has `bwrap` run `command`.
fn finish(mut bwrap: Command, command: &Command, memory: u64) -> Command {
    bwrap.args(["--remount-ro", "/dev", "--remount-ro", "/"]);
    for (name, value) in command.get_envs() {
        if let Some(value) = value {
            set(&mut bwrap, name, value);
        }
    }
    let folder = command.get_current_dir().unwrap_or(Path::new("/"));
    bwrap.arg("--chdir").arg(folder);
    bwrap
        .args(["--", "prlimit", "--core=0"])
        .arg(format!("--data={memory}"))
        .arg(format!("--fsize={LARGEST_FILE}"))
        .arg(format!("--nproc={MOST_PROCESSES}"))
        .arg("--")
        .arg(command.get_program())
        .args(command.get_args());
    bwrap
}

fn readable(bwrap: &mut Command, path: impl AsRef<OsStr>) {
    bwrap.arg("--ro-bind-try").args([&path, &path]);
}

fn scratch(bwrap: &mut Command, path: impl AsRef<OsStr>) {
    bwrap
        .args(["--size", &SCRATCH.to_string(), "--tmpfs"])
        .arg(path);
}

fn set(bwrap: &mut Command, name: impl AsRef<OsStr>, value: impl AsRef<OsStr>) {
    bwrap.arg("--setenv").arg(name).arg(value);
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::fs::{self, File};
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    use super::*;

    #[test]
    fn a_build_waits_while_another_cargo_changes_the_crates() {
        let (desk, home) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let manifest = "package = { name = 'a', edition = '2024' }\nlib.path = 'a.rs'";
        fs::write(desk.path().join("Cargo.toml"), manifest).unwrap();
        fs::write(desk.path().join("a.rs"), "").unwrap();
        let bubblewrap = Bubblewrap {
            cargo_home: home.path().to_owned(),
            ..Bubblewrap::new(desk.path()).unwrap()
        };

        for name in [".package-cache", ".package-cache-mutate"] {
            let lock = File::create(home.path().join(name)).unwrap();
            lock.lock().unwrap();
            let mut cargo = Command::new(env!("CARGO"));
            cargo.arg("check").current_dir(&desk);
            let mut build = bubblewrap.round(desk.path()).build(cargo);
            let mut build = build.stderr(Stdio::piped()).spawn().unwrap();
            let mut said = BufReader::new(build.stderr.take().unwrap()).lines();
            let waits = said.any(|line| line.unwrap().contains("waiting for file lock"));
            assert!(waits, "cargo ignored {name}");
            lock.unlock().unwrap();
            assert!(build.wait().unwrap().success());
        }
    }
}
