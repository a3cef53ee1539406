//! The running program has a process group of its own, which the terminal's keys do not reach.
//! So it is kept here, where a handler can end or pause it along with the command.

use std::sync::{Mutex, MutexGuard, PoisonError};

use process_wrap::std::ChildWrapper;

/// What a shell reports for a command that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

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

fn exit_with(status: i32) -> ! {
    // The lock is held to the end, so that no other run can begin.
    let mut running = running();
    end(&mut running);
    std::process::exit(status)
}

#[cfg(unix)]
pub fn pass_on() -> std::io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP])?;
    let handle = |signal| match signal {
        SIGTSTP => {
            let running = running();
            _ = running.as_ref().map(|child| child.signal(SIGSTOP));
            // This returns once the command is continued.
            _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
            _ = running.as_ref().map(|child| child.signal(SIGCONT));
        }
        SIGQUIT => exit_with(128 + SIGQUIT),
        _ => exit_with(INTERRUPTED),
    };
    std::thread::Builder::new().spawn(move || signals.forever().for_each(handle)).map(drop)
}

#[cfg(not(unix))]
pub fn pass_on() -> std::io::Result<()> {
    ctrlc::set_handler(|| exit_with(INTERRUPTED)).map_err(std::io::Error::other)
}
