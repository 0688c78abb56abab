//! Leaving nothing of another program running. The runner includes this file too, so it may use
//! only std and rustix.

use std::process::Child;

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
    /// Ends it now. Each step fails only if there is nothing left to end.
    pub fn kill(&mut self) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        );
        #[cfg(windows)]
        if matches!(self.0.try_wait(), Ok(None)) {
            let _ = std::process::Command::new("taskkill")
                .args(["/F", "/T", "/PID", &self.0.id().to_string()])
                .output();
        }
        let _ = self.0.kill();
    }
}
