"""What keeps a learner's program from running for ever, at no cost to one that ends."""

import sys
from time import monotonic
from types import CodeType, FrameType
from typing import NoReturn

from browser import stack_has_room

from .source import codes_in, recursive_codes

# Once time is up, loops are watched for this many seconds more, to see which one never ends.
LAST_LOOK = 0.05
# The browser's stack is looked at only now and then, and not while the calls are shallow.
CALLS_BETWEEN_LOOKS = 8
SHALLOW = 30

monitoring = sys.monitoring
events = monitoring.events
TOOL = monitoring.DEBUGGER_ID
monitoring.use_tool_id(TOOL, "guard")


class Halt(BaseException):
    """Ends a program. It is no `Exception`, so `except Exception` lets it by."""

    def __init__(self, kind: str, **details: object) -> None:
        self.trouble = {"kind": kind, **details}


class Guard:
    """Watches the code of one file. Until time is up, it sees only the calls of a recursion."""

    def __init__(self, code: CodeType) -> None:
        self.code = code
        self.halted: Halt | None = None
        self.last_moment = float("inf")
        self.loops: set[tuple[int, int]] = set()
        self.calls = 0
        for recursive in recursive_codes(code):
            monitoring.set_local_events(TOOL, recursive, events.PY_START)

    def take_over(self) -> None:
        monitoring.register_callback(TOOL, events.JUMP, self.on_jump)
        monitoring.register_callback(TOOL, events.PY_START, self.on_call)

    def on_time_up(self, *_: object) -> None:
        """The handler of the signal that the worker's clock sends."""
        self.end_at(monotonic() + LAST_LOOK)

    def halt(self, kind: str, **details: object) -> NoReturn:
        """Ends the program. One that catches this meets it again at its next loop or call."""
        self.halted = self.halted or Halt(kind, **details)
        self.end_at(0)
        raise self.halted

    def end_at(self, moment: float) -> None:
        self.last_moment = min(self.last_moment, moment)
        for code in codes_in(self.code):
            monitoring.set_local_events(TOOL, code, events.JUMP | events.PY_START)

    def on_jump(self, code: CodeType, origin: int, destination: int) -> None:
        if destination <= origin:
            self.loops.add((depth_of(sys._getframe(1)), line_at(code, destination)))
            self.check_time()

    def on_call(self, *_: object) -> None:
        self.check_time()
        self.calls += 1
        # Recursion through `min` or a cache fills that stack before Python's own limit is met.
        if self.calls % CALLS_BETWEEN_LOOKS == 0 and is_deep() and not stack_has_room():
            raise RecursionError("maximum recursion depth exceeded")

    def check_time(self) -> None:
        if monotonic() > self.last_moment:
            _, outermost = min(self.loops, default=(None, None))
            self.halt("time", loop=outermost)


def is_deep() -> bool:
    try:
        return bool(sys._getframe(SHALLOW))
    except ValueError:
        return False


def depth_of(frame: FrameType | None) -> int:
    depth = 0
    while frame:
        frame, depth = frame.f_back, depth + 1
    return depth


def line_at(code: CodeType, offset: int) -> int:
    return next(line for _, end, line in code.co_lines() if offset < end and line)
