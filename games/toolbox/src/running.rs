//! Other programs, and leaving nothing of them running.

use std::io;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

// ANCHOR: running
/// A program. When this value is dropped, it is ended, and so is everything that it has started.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.kill();
        // Until its parent has waited for it, a process stays in the system's list.
        let _ = self.0.wait();
    }
}
// ANCHOR_END: running

impl Running {
    /// Starts a program as the leader of a group, so that its own children can be found.
    pub fn start(command: &mut Command) -> io::Result<Running> {
        // Such a group does not hear Ctrl-C, so from now on we must listen for it.
        interrupted();
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.spawn().map(Running)
    }

    /// Ends it now. Each step fails only if there is nothing left to end.
    pub fn kill(&mut self) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        );
        #[cfg(windows)]
        if matches!(self.0.try_wait(), Ok(None)) {
            let _ = Command::new("taskkill")
                .args(["/F", "/T", "/PID", &self.0.id().to_string()])
                .output();
        }
        let _ = self.0.kill();
    }
}

/// Whether somebody has asked this program to stop, since this was first called.
pub fn interrupted() -> bool {
    static FLAG: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
        use signal_hook::consts;
        let flag = Arc::default();
        // Under `nohup` there is no terminal, and closing one must not stop us.
        #[cfg(unix)]
        if io::IsTerminal::is_terminal(&io::stderr()) {
            let _ = signal_hook::flag::register(consts::SIGHUP, Arc::clone(&flag));
        }
        for &signal in consts::TERM_SIGNALS {
            let _ = signal_hook::flag::register(signal, Arc::clone(&flag));
        }
        flag
    });
    FLAG.load(Ordering::Relaxed)
}
