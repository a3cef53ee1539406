//! The running program has a process group of its own, which the terminal's keys do not reach.
//! So it is kept here, where a handler can end or pause it along with the command.

use std::sync::{Mutex, MutexGuard, PoisonError};

use process_wrap::std::ChildWrapper;

type Running = Option<Box<dyn ChildWrapper>>;

static RUNNING: Mutex<Running> = Mutex::new(None);

pub fn running() -> MutexGuard<'static, Running> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends the program and all that it started.
pub fn end(running: &mut Running) {
    if let Some(mut child) = running.take() {
        // The first fails if the group is empty; the second is for a program that has left it.
        _ = child.start_kill();
        _ = child.inner_mut().start_kill();
        _ = child.inner_mut().wait();
    }
}

#[cfg(unix)]
pub fn pass_on() -> std::io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP};
    use signal_hook::low_level::emulate_default_handler;

    let ignored = ignored_signals().unwrap_or(0);
    let is_heeded = |signal: &i32| ignored >> (signal - 1) & 1 == 0;
    let heeded = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP].into_iter().filter(is_heeded);
    let mut signals = signal_hook::iterator::Signals::new(heeded)?;
    let handle = |signal| {
        // The lock is held throughout, so that no other run can begin.
        let mut running = running();
        if signal == SIGTSTP {
            _ = running.as_ref().map(|child| child.signal(SIGSTOP));
        } else {
            end(&mut running);
        }
        // A shell leaves its loop only if the command dies of the signal. After a pause, this
        // returns once the command is continued.
        _ = emulate_default_handler(signal);
        _ = running.as_ref().map(|child| child.signal(SIGCONT));
    };
    std::thread::Builder::new().spawn(move || signals.forever().for_each(handle)).map(drop)
}

/// A bit for each signal that is ignored, as `nohup` leaves SIGHUP. Only Linux tells safe code.
#[cfg(unix)]
fn ignored_signals() -> Option<u128> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}

#[cfg(not(unix))]
pub fn pass_on() -> std::io::Result<()> {
    /// What a shell reports for a command that Ctrl-C ended.
    const INTERRUPTED: i32 = 130;

    let exit = || {
        // The lock is held to the end, so that no other run can begin.
        let mut running = running();
        end(&mut running);
        std::process::exit(INTERRUPTED)
    };
    ctrlc::set_handler(exit).map_err(std::io::Error::other)
}
