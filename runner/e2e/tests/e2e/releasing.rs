//! New releases and pulls of them, with nothing built. The stand-in for cargo is a shell script.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::clones::as_nobody;
use crate::course::{Course, LUDUS, Run, contents, run};

impl Course {
    /// Changes a solution, and commits the starter and the ledger that follow from it. Unlike
    /// `dev sync`, this builds nothing.
    pub fn release(&self, id: &str, change: impl FnOnce()) {
        change();
        let mut ledger = self.read(&format!("tests/{id}/ledger.txt"));
        for (command, kind) in [("skip", "reference"), ("reset", "starter")] {
            self.ludus(&format!("{command} {id}")).exits(0);
            for (file, bytes) in contents(&self.path(&format!("lessons/{id}"))) {
                let digest = hmac_sha256::Hash::hash(&bytes).map(|byte| format!("{byte:02x}"));
                let file = file.display().to_string().replace('\\', "/");
                let line = format!("{kind} {} {} {file}\n", bytes.len(), digest.concat());
                ledger.insert_str(ledger.rfind("sum ").unwrap(), &line);
            }
        }
        self.write(&format!("tests/{id}/ledger.txt"), &ledger);
        fs::remove_dir_all(self.path(".ludus")).unwrap();
        self.commit();
    }

    /// `update --pull`, with a cargo whose new runner is the one under test.
    pub fn pull_command(&self) -> Command {
        let cargo = Path::new(env!("CARGO_MANIFEST_DIR")).join("cargo-run");
        let mut pull = as_nobody(self.command("update --pull"));
        pull.env("CARGO", cargo).env("LUDUS", LUDUS);
        pull
    }

    pub fn pull(&self) -> Run {
        run(&mut self.pull_command())
    }
}
