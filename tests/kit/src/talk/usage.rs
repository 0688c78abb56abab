//! Asks the system how much memory and processor time a running program has used.

use std::process::Child;

/// What the system says of a running program.
#[derive(Default)]
pub struct Usage {
    pub bytes: u64,
    pub milliseconds: u64,
    /// It is not waiting for input, even if a busy machine gives it no time. Only Linux can tell.
    pub is_awake: bool,
}

#[derive(Default)]
pub struct Meter {
    #[cfg(not(windows))]
    system: Option<sysinfo::System>,
}

impl Meter {
    #[cfg(not(windows))]
    pub fn read(&mut self, child: &Child) -> Option<Usage> {
        use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

        if self.system.is_none() {
            self.system = System::new().ok();
        }
        let (system, id) = (self.system.as_mut()?, Pid::from_u32(child.id()));
        let facts = ProcessRefreshKind::nothing().with_memory().with_cpu();
        let only = ProcessesToUpdate::Some(&[id]);
        system.refresh_processes_specifics(only, true, facts.without_tasks());
        system.process(id).map(|process| Usage {
            bytes: process.memory(),
            milliseconds: process.accumulated_cpu_time(),
            is_awake: cfg!(target_os = "linux") && process.status() != ProcessStatus::Sleep,
        })
    }

    /// On Windows, sysinfo would add a score of crates to the wait for a project's first verdict.
    #[cfg(windows)]
    pub fn read(&mut self, child: &Child) -> Option<Usage> {
        use std::os::windows::io::AsRawHandle;
        use windows_sys::Win32::Foundation::FILETIME;
        use windows_sys::Win32::System::ProcessStatus::{
            K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS,
        };
        use windows_sys::Win32::System::Threading::GetProcessTimes;

        const TICKS_IN_A_MILLISECOND: u64 = 10_000;
        let handle = child.as_raw_handle();
        let mut memory = PROCESS_MEMORY_COUNTERS::default();
        let size = size_of_val(&memory) as u32;
        let [mut started, mut ended, mut kernel, mut user] = [FILETIME::default(); 4];
        // SAFETY: `child` keeps the handle open, and each pointer is to a local of the type and
        // size that the call fills in.
        let is_known = unsafe {
            K32GetProcessMemoryInfo(handle, &mut memory, size) != 0
                && GetProcessTimes(handle, &mut started, &mut ended, &mut kernel, &mut user) != 0
        };
        let ticks = |t: FILETIME| u64::from(t.dwHighDateTime) << 32 | u64::from(t.dwLowDateTime);
        is_known.then(|| Usage {
            bytes: memory.WorkingSetSize as u64,
            milliseconds: (ticks(kernel) + ticks(user)) / TICKS_IN_A_MILLISECOND,
            is_awake: false,
        })
    }
}
