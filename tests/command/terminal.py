"""Presses keys at a shell on a real pseudo-terminal. Arguments: the key, the command, a folder."""

import os
import pty
import select
import shlex
import signal
import sys
import time

key, command, folder = sys.argv[1:]
ids, go = os.path.join(folder, "ids"), os.path.join(folder, "go")
shell, terminal = pty.fork()
if shell == 0:
    # Tests that run in the background start with these ignored, and the shell would pass that on.
    for ignored in (signal.SIGINT, signal.SIGQUIT):
        signal.signal(ignored, signal.SIG_DFL)
    os.execvpe(
        "bash", ["bash", "--norc", "--noprofile", "-i"], {**os.environ, "PS1": "", "HISTFILE": ""}
    )
screen = ""


def wait_until(what, is_so):
    global screen
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline, f"{what}\n{screen}"
        if select.select([terminal], [], [], 0.02)[0]:
            screen += os.read(terminal, 4096).decode()


def press(keys):
    os.write(terminal, keys.encode())


def see(text):
    wait_until(f"{text!r} never came", lambda: text in screen)


def states():
    """Of the program and its child: S sleeping, T stopped, Z ended."""

    def state(process):
        try:
            with open(f"/proc/{process}/stat") as stat:
                return stat.read().rsplit(")")[-1].split()[0]
        except OSError:
            return "Z"

    with open(ids) as file:
        return "".join(map(state, file.read().split()))


def start_check(timeout):
    """Checks a right program that has a child, and waits for the file `go`."""
    script = (
        f"sleep 600 & echo $$ $! > {ids}; until [ -e {go} ]; do sleep 0.05; done; exec {command}"
    )
    press(
        f"{command} check --timeout {timeout} --run bash -c {shlex.quote(script)}; echo status=$?\n"
    )
    wait_until("it never began", lambda: os.path.exists(ids) and len(states()) == 2)


if key == "ctrl-z":
    start_check(timeout=4)
    press("\x1a")
    see("Stopped")
    wait_until("the program runs on", lambda: states() == "TT")
    time.sleep(4.5)
    open(go, "w").close()
    press("fg\n")
    see("Every line is right.")
elif key == "ctrl-backslash":
    start_check(timeout=600)
    press("\x1c")
    see("status=131")
    wait_until("the program lives on", lambda: states() == "ZZ")
else:
    for flags, typed in [
        ("", ""),
        ("", "e2 e4\n"),
        ("--encoding gbk", "e2 e4\n"),
        ("", "0\n"),
        ("check", ""),
    ]:
        screen = ""
        press(f"{command} {flags}; echo status=$?.\n")
        see("end with Ctrl-D")
        press(typed + "\x04")
        see("status=1." if flags == "check" else "status=0.")
