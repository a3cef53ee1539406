"""What keeps a learner's program from running, printing or waiting for ever."""

import builtins
import collections
import heapq
import io
import json
import math
import sys
import threading
from time import monotonic
from types import CodeType

from browser_stack import hasRoom as stack_has_room

MOST_PRINTED = 64_000
RECURSION_LIMIT = 1000
# Once time is up, loops are watched for this many seconds more, to see which one never ends.
LAST_LOOK = 0.05
# The browser's stack is looked at only now and then, and not while the calls are shallow.
CALLS_BETWEEN_LOOKS = 8
SHALLOW = 30

monitoring = sys.monitoring
TOOL = monitoring.DEBUGGER_ID
monitoring.use_tool_id(TOOL, "Knight Moves")


class Halt(BaseException):
    """Ends a program. It is no `Exception`, so `except Exception` lets it by."""

    def __init__(self, kind, **details):
        self.trouble = {"kind": kind, **details}


class Guard:
    """Watches the code of one file until a deadline."""

    def __init__(self, code, deadline):
        self.deadline = deadline
        self.halted = None
        self.loops = set()
        self.calls = 0
        monitoring.register_callback(TOOL, monitoring.events.JUMP, self.on_jump)
        monitoring.register_callback(TOOL, monitoring.events.PY_START, self.on_call)
        watch(code)

    def halt(self, kind, **details):
        """Ends the program. One that catches this meets it again at its next loop or call."""
        self.halted = self.halted or Halt(kind, **details)
        self.deadline = 0
        raise self.halted

    def on_jump(self, code, origin, destination):
        if monotonic() > self.deadline and destination <= origin:
            self.loops.add((depth_of(sys._getframe(1)), line_at(code, destination)))
            self.check_time()

    def on_call(self, *_):
        self.check_time()
        self.calls += 1
        # Recursion through `min` or a cache fills that stack before Python's own limit is met.
        if self.calls % CALLS_BETWEEN_LOOKS == 0 and is_deep() and not stack_has_room():
            raise RecursionError("maximum recursion depth exceeded")

    def check_time(self):
        if monotonic() > self.deadline + LAST_LOOK:
            _, outermost = min(self.loops, default=(None, None))
            self.halt("time", loop=outermost)


def watch(code):
    monitoring.set_local_events(TOOL, code, monitoring.events.JUMP | monitoring.events.PY_START)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            watch(inner)


def is_deep():
    try:
        return bool(sys._getframe(SHALLOW))
    except ValueError:
        return False


def depth_of(frame):
    depth = 0
    while frame := frame.f_back:
        depth += 1
    return depth


def line_at(code, offset):
    return next(line for _, end, line in code.co_lines() if offset < end and line)


class Printed(io.StringIO):
    """What a recorded call prints."""

    def __init__(self, guard):
        super().__init__()
        self.guard = guard

    def write(self, text):
        room = MOST_PRINTED - self.tell()
        super().write(text[:room])
        if len(text) > room:
            self.guard.halt("printing")
        return len(text)


class Discarded(io.TextIOBase):
    """The tests print nowhere, so that a right program may keep its `print` calls."""

    def write(self, text):
        return len(text)


class NoInput(io.TextIOBase):
    """There is nobody to type an answer."""

    def __init__(self, guard):
        self.guard = guard
        self.buffer = self

    def read(self, *_):
        self.guard.halt("input")

    readline = read


def never_wait(*_):
    """With one thread, taking from an empty `queue.Queue` would wait for ever."""
    raise Halt("waiting")


threading.Condition.wait = never_wait

SHARED = [(vars(module), vars(module).copy()) for module in (builtins, collections, heapq, json, math)]


def restore_python():
    """Takes back what a program may have done to the modules that the next one needs."""
    for names, original in SHARED:
        names.update(original)
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.settrace(None)
    sys.setprofile(None)
