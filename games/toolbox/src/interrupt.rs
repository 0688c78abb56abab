//! Listening for Ctrl-C on behalf of the programs that we start.

use std::io;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use crate::running::Running;

impl Running {
    /// Starts a program as the leader of a group, so that its own children can be found.
    pub fn start(command: &mut Command) -> io::Result<Running> {
        // Such a group does not hear Ctrl-C, so from now on we must listen for it.
        interrupted();
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.spawn().map(Running)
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
