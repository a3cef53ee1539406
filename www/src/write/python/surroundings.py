"""What a program finds around it: its streams, and a Python that the last one has not changed."""

import builtins
import collections
import heapq
import io
import json
import math
import sys
import threading
from typing import NoReturn, override

from .guard import Guard, Halt

MOST_PRINTED = 64_000
RECURSION_LIMIT = 1000


class Output(io.TextIOBase):
    """There is only one, since a logger or a default argument holds on to the stream it got."""

    kept: io.StringIO | None = None

    @override
    def write(self, text: str) -> int:
        if self.kept and (room := MOST_PRINTED - self.kept.tell()) > 0:
            self.kept.write(text[:room] + "…" * (len(text) >= room))
        return len(text)


OUTPUT = Output()


class NoInput:
    """There is nobody to type an answer."""

    def __init__(self, guard: Guard) -> None:
        self.guard = guard
        self.buffer = self

    def read(self, *_: object) -> NoReturn:
        self.guard.halt("input")

    readline = readlines = __iter__ = read


def never_wait(self: threading.Condition, timeout: float | None = None) -> NoReturn:
    """With one thread, taking from an empty `queue.Queue` would wait for ever."""
    raise Halt("waiting")


threading.Condition.wait = never_wait

SHARED = [
    (vars(module), vars(module).copy()) for module in (builtins, collections, heapq, json, math)
]


def restore_python() -> None:
    """Takes back what a program may have done to the modules that the next one needs."""
    for names, original in SHARED:
        names.update(original)
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.settrace(None)
    sys.setprofile(None)
    sys.stdout = sys.stderr = OUTPUT
    if logging := sys.modules.get("logging"):
        logging.root.handlers.clear()
        logging.root.manager.loggerDict.clear()
        logging.root.setLevel(logging.WARNING)
        logging.disable(logging.NOTSET)
