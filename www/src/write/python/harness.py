"""Loads a learner's file and calls its `shortest`. It knows no chess: boards come as tables."""

import ast
import inspect
import json
import random
import sys
import traceback
from time import monotonic
from types import FunctionType, ModuleType

from .limits import Discarded, Guard, Halt, NoInput, Printed, restore_python
from .variables import COLLECTIONS, FILE, MODULE, SEQUENCES, Reader, brief

MOST_STEPS = 5000
LONGEST_PATH = 10_000
GAP = "___"


class Table:
    """One case: for each free square, its moves, cost and estimate."""

    def __init__(self, text):
        table = json.loads(text)
        self.start, self.target = table["start"], table["target"]
        self.rows = {row["name"]: row for row in table["squares"]}


class Board:
    """What `shortest` is given."""

    def __init__(self, rows, listener):
        self._rows = rows
        self._listener = listener

    def moves(self, square):
        """The squares one legal move from `square`."""
        return self._ask("moves", square, False)

    def moves_into(self, square):
        """The squares from which one legal move leads to `square`."""
        return self._ask("moves_into", square, True)

    def cost(self, square):
        """What landing on `square` costs."""
        return self._row("cost", square)["cost"]

    def estimate(self, square):
        """At least this much is left to pay from `square` to the target."""
        return self._row("estimate", square)["estimate"]

    def _ask(self, method, square, is_into):
        row = self._row(method, square)
        self._listener.hear(square, is_into)
        return row["into" if is_into else "moves"].split()

    def _row(self, method, square):
        if isinstance(square, str) and square in self._rows:
            return self._rows[square]
        raise NotASquare(method, brief(square))


class NotASquare(ValueError):
    """The board was asked about something else."""


class Counter:
    """Counts the steps of a call."""

    count = 0

    def hear(self, square, is_into):
        self.count += 1

    def trace(self):
        return None


class Recorder(Counter):
    """Also keeps the first of them, each with its line and variables."""

    def __init__(self, table, printed):
        self.reader = Reader(table.rows, table.start, table.target)
        self.printed = printed
        self.steps = []
        # Most variables stay the same from step to step, so each value is kept once.
        self.places = {}

    def hear(self, square, is_into):
        self.count += 1
        if self.count > MOST_STEPS:
            return
        frame = sys._getframe()
        while frame.f_back and frame.f_code.co_filename != FILE:
            frame = frame.f_back
        places = [self.places.setdefault(each, len(self.places)) for each in self.reader.read(frame)]
        step = {"square": square, "isInto": is_into, "line": frame.f_lineno, "variables": places}
        self.steps.append({**step, "printed": self.printed.tell()})

    def trace(self):
        keys = ("name", "items", "length", "squares", "numbers")
        variables = [dict(zip(keys, variable)) for variable in self.places]
        return {"steps": self.steps, "variables": variables, "printed": self.printed.getvalue()}


class Program:
    """A file that is loaded at its first call, and then keeps whatever it keeps."""

    def __init__(self, source, seconds):
        restore_python()
        self.source = source
        self.deadline = monotonic() + seconds
        self.module = self.guard = self.tree = self.loaded = None

    def call(self, table, is_recorded):
        """As JSON: what `shortest` answered or what went wrong, and the steps that it took."""
        listener = Counter()
        # Reporting that memory has run out takes some.
        reserve = bytearray(1 << 20) if self.module is None or is_recorded else None
        try:
            code = None if self.module else self.compile()
            sys.stdin = NoInput(self.guard)
            sys.stdout = sys.stderr = Printed(self.guard) if is_recorded else Discarded()
            if is_recorded:
                listener = Recorder(table, sys.stdout)
            if code:
                self.load(code)
            # A program that shuffles must fail in the same way when its failure is played.
            random.seed(0)
            answer = self.module.shortest(Board(table.rows, listener), table.start, table.target)
            if self.guard.halted:
                raise self.guard.halted
            ending = {"claim": self.claim_of(answer), "returned": brief(answer, table.rows)}
        except BaseException as error:
            del reserve
            restore_python()
            ending = {"trouble": self.trouble_of(error)}
        return json.dumps({**ending, "count": listener.count, "trace": listener.trace()})

    def compile(self):
        self.tree = ast.parse(self.source, FILE)
        gaps = [node.lineno for node in ast.walk(self.tree) if getattr(node, "id", None) == GAP]
        if gaps:
            raise Halt("gap", line=min(gaps))
        code = compile(self.tree, FILE, "exec")
        self.guard = Guard(code, self.deadline)
        return code

    def load(self, code):
        self.module = sys.modules[MODULE] = ModuleType(MODULE)
        exec(code, vars(self.module))
        shortest = getattr(self.module, "shortest", None)
        if not callable(shortest):
            raise Halt("no-function", line=None)
        try:
            inspect.signature(shortest).bind("board", "start", "target")
        except TypeError:
            raise Halt("parameters", line=getattr(self.definition(), "lineno", None)) from None
        self.loaded = self.lasting()

    def definition(self):
        functions = (node for node in reversed(self.tree.body) if isinstance(node, ast.FunctionDef))
        return next((node for node in functions if node.name == "shortest"), None)

    def claim_of(self, answer):
        if answer is None and (definition := self.definition()):
            if not any(isinstance(node, ast.Return) and node.value for node in ast.walk(definition)):
                raise Halt("no-return", line=definition.lineno)
        is_whole = type(answer) is int or type(answer) is float and answer.is_integer()
        if answer is None or is_whole and answer == -1:
            return {"kind": "no-way"}
        if is_whole and 0 <= answer < 2**32:
            return {"kind": "number", "number": int(answer)}
        if isinstance(answer, SEQUENCES) and 0 < len(answer) <= LONGEST_PATH:
            if all(isinstance(square, str) for square in answer):
                return {"kind": "path", "path": [square[:40] for square in answer]}
        raise Halt("wrong-type", value=brief(answer), line=None)

    def trouble_of(self, error):
        if self.guard and self.guard.halted:
            error = self.guard.halted
        caller = line = None
        for frame, number in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename == FILE:
                caller, line = line, number
        match error:
            case Halt(trouble={"kind": "time"}):
                return {"line": caller or line, **error.trouble}
            case Halt():
                return {"line": line, **error.trouble}
            case NotASquare(args=(method, value)):
                return {"kind": "not-a-square", "line": line, "method": method, "value": value}
            case SystemExit():
                return {"kind": "exit", "line": line}
            case RecursionError():
                return {"kind": "recursion", "line": caller or line}
            case MemoryError():
                traceback.clear_frames(error.__traceback__)
                sys.modules.pop(MODULE, ModuleType(MODULE)).__dict__.clear()
                return {"kind": "memory", "line": line}
            case SyntaxError() if line is None:
                words = f"{type(error).__name__}: {error.msg}"
                return {"kind": "syntax", "line": error.lineno, "words": words}
        said = traceback.TracebackException.from_exception(error, limit=0).format_exception_only()
        words = "".join(said).strip().removeprefix(f"{MODULE}.")
        return {"kind": "exception", "line": line, "words": words[:400]}

    def lasting(self):
        """A summary of each value that outlives a call: globals, defaults and class attributes."""
        values = {}
        for name, value in vars(self.module).items():
            values[name] = value
            if isinstance(value, FunctionType):
                parameters = inspect.signature(value).parameters.values()
                values.update((each.name, each.default) for each in parameters if each.default is not each.empty)
            elif isinstance(value, type) and value.__module__ == MODULE:
                values.update((f"{name}.{field}", inner) for field, inner in vars(value).items())
        return {
            name: (brief(value), len(value) if isinstance(value, COLLECTIONS) else None)
            for name, value in values.items()
            if "__" not in name
        }

    def kept(self):
        """As JSON: the names of the lasting values that calls have changed."""
        now = self.lasting() if self.loaded is not None else {}
        return json.dumps([name for name, summary in now.items() if summary != self.loaded.get(name)])
