"""Loads a learner's file and calls its `shortest`."""

import ast
import inspect
import json
import random
import signal
import sys
import traceback
from annotationlib import Format
from collections.abc import Callable
from contextlib import suppress
from types import FunctionType, ModuleType
from typing import Any

from .given import Board, Table, WatchedGrid, work_on
from .guard import Guard, Halt
from .habits import slow_habits
from .recorder import Recorder
from .source import FILE, MODULE, definition, first_gap, parse, returns_a_value
from .surroundings import OUTPUT, NoInput, restore_python
from .trouble import frames_of, trouble_of
from .values import COLLECTIONS, SEQUENCES, plain

__all__ = ["Program", "Table"]

LONGEST_PATH = 10_000
LONGEST_NAME = 40
# Reporting that memory has run out takes some.
RESERVE_BYTES = 1 << 20

# Between calls there is nothing for the worker's clock to stop.
signal.signal(signal.SIGINT, signal.SIG_IGN)

type Search = Callable[[Any, Any, Any], object]


class Program:
    """A file that is loaded at its first call, and then keeps whatever it keeps."""

    def __init__(self, source: str) -> None:
        restore_python()
        self.source = source
        self.module = ModuleType(MODULE)
        self.tree: ast.Module | None = None
        self.guard: Guard | None = None
        self.loaded: dict[str, object] | None = None
        self.returnless_at: int | None = None
        self.reserve: bytearray | None = bytearray(RESERVE_BYTES)

    def call(self, table: Table, recording_seconds: float) -> str:
        """As JSON: the answer or what went wrong, the work, and any recorded steps."""
        ends: dict[str, object] = {"start": table.start, "target": table.target}
        recorder = Recorder(ends, recording_seconds) if recording_seconds else None
        board = Board(table, recorder.on_ask if recorder else None)
        OUTPUT.kept = recorder.printed if recorder else None
        try:
            answer = self.answer(table, board, recorder)
            ending = {
                "claim": self.claim_of(answer, table),
                "returned": plain(answer) if recorder else None,
            }
        except BaseException as error:
            ending = {"trouble": self.recover_from(error, table, recorder)}
        finally:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            if recorder:
                recorder.stop()
        ending = {**ending, "work": work_on(board), "trace": None}
        # A trace that is too large to send must not cost the verdict.
        with suppress(MemoryError, ValueError):
            if recorder:
                return json.dumps({**ending, "trace": recorder.as_data()})
        return json.dumps(ending)

    def answer(self, table: Table, board: Board, recorder: Recorder | None) -> object:
        tree = self.tree = self.tree or parse(self.source)
        guard = self.guard = self.guard or guarded(tree)
        guard.take_over()
        signal.signal(signal.SIGINT, guard.on_time_up)
        sys.stdin = NoInput(guard)
        if self.loaded is None:
            self.load(tree, guard)
        search = self.search()
        given = list(table.grid) if table.grid else board
        if table.grid and recorder:
            given = WatchedGrid(table.grid, recorder.on_wrap)
            recorder.follow_turns(tree, guard.code, getattr(search, "__code__", None))
        # A program that shuffles must fail in the same way when its failure is played.
        random.seed(0)
        answer = search(given, table.start, table.target)
        if guard.halted:
            raise guard.halted
        return answer

    def load(self, tree: ast.Module, guard: Guard) -> None:
        sys.modules[MODULE] = self.module
        exec(guard.code, vars(self.module))
        search = self.search()
        function = definition(tree, getattr(search, "__name__", ""))
        try:
            signature_of(search).bind("board", "start", "target")
        except TypeError:
            raise Halt("parameters", line=function and function.lineno) from None
        if function and not returns_a_value(function):
            self.returnless_at = function.lineno
        self.loaded = self.lasting()

    def search(self) -> Search:
        """`shortest`, or else what LeetCode would call: a new `Solution`'s method."""
        names = vars(self.module)
        if callable(names.get("shortest")):
            return names["shortest"]
        if isinstance(solution := names.get("Solution"), type):
            methods = [
                name for name, each in vars(solution).items() if callable(each) and name[0] != "_"
            ]
            if "shortest" in methods or len(methods) == 1:
                return getattr(solution(), "shortest" if "shortest" in methods else methods[0])
        raise Halt("no-function", line=None)

    def claim_of(self, answer: Any, table: Table) -> dict[str, object]:
        if answer is None and self.returnless_at:
            raise Halt("no-return", line=self.returnless_at)
        is_whole = type(answer) is int or (type(answer) is float and answer.is_integer())
        if answer is None or (is_whole and answer == -1):
            return {"kind": "no-way"}
        if is_whole and 0 <= answer < 2**32:
            return {"kind": "number", "number": int(answer)}
        if isinstance(answer, SEQUENCES) and 0 < len(answer) <= LONGEST_PATH:
            path = [name_of(square, table) for square in answer]
            if None not in path:
                return {"kind": "path", "path": path}
        raise Halt("wrong-type", value=plain(answer), line=None)

    def recover_from(
        self, error: BaseException, table: Table, recorder: Recorder | None
    ) -> dict[str, object]:
        self.reserve = None
        restore_python()
        if self.guard and self.guard.halted:
            error = self.guard.halted
        if isinstance(error, MemoryError):
            traceback.clear_frames(error.__traceback__)
            vars(self.module).clear()
        elif table.grid and recorder and self.loaded is not None and (frames := frames_of(error)):
            recorder.look(*frames[-1], isLast=True)
        return trouble_of(error, self.tree, table)

    def lasting(self) -> dict[str, object]:
        """A summary of each value that outlives a call: globals, defaults and class attributes."""
        values: dict[str, Any] = {}
        for name, value in vars(self.module).items():
            values[name] = value
            if isinstance(value, FunctionType):
                parameters = signature_of(value).parameters.values()
                values.update(
                    (each.name, each.default)
                    for each in parameters
                    if each.default is not each.empty
                )
            elif isinstance(value, type) and value.__module__ == MODULE:
                values.update((f"{name}.{field}", inner) for field, inner in vars(value).items())
        return {
            name: (plain(value), len(value) if isinstance(value, COLLECTIONS) else None)
            for name, value in values.items()
            if "__" not in name
        }

    def kept(self) -> str:
        """As JSON: the names of the lasting values that calls have changed."""
        before = self.loaded or {}
        return json.dumps([name for name, now in self.lasting().items() if now != before.get(name)])

    def slow_habits(self) -> str:
        return json.dumps(slow_habits(self.tree) if self.tree else [])


def guarded(tree: ast.Module) -> Guard:
    if line := first_gap(tree):
        raise Halt("gap", line=line)
    return Guard(compile(tree, FILE, "exec"))


def signature_of(function: Callable[..., object]) -> inspect.Signature:
    """Annotations stay as text, since they may name what does not exist: `board: Board`."""
    return inspect.signature(function, annotation_format=Format.STRING)


def name_of(square: object, table: Table) -> str | None:
    match square:
        case [int(row), int(column)] if table.grid:
            return f"({row},{column})"[:LONGEST_NAME]
        case str() if not table.grid:
            return square[:LONGEST_NAME]
        case _:
            return None
