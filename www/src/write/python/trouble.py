"""Why a call gave no answer, as `Trouble` in report.ts has it."""

import ast
import traceback
from types import FrameType

from .given import NotASquareError, NotTheTargetError, Table
from .guard import Halt
from .habits import habit_behind, lacking_import
from .source import FILE, MODULE
from .values import plain

LONGEST_MESSAGE = 400


def frames_of(error: BaseException) -> list[tuple[FrameType, int]]:
    """The program's own, each with its line, from the outermost."""
    return [
        pair
        for pair in traceback.walk_tb(error.__traceback__)
        if pair[0].f_code.co_filename == FILE
    ]


def trouble_of(error: BaseException, tree: ast.Module | None, table: Table) -> dict[str, object]:
    frames = frames_of(error)
    line = frames[-1][1] if frames else None
    # A call that is refused has got no further than its `def`.
    caller = frames[-2][1] if len(frames) > 1 else line
    match error:
        case Halt():
            return {"line": caller if error.trouble["kind"] == "time" else line, **error.trouble}
        case NotASquareError():
            method, value = error.args
            return {"kind": "not-a-square", "line": line, "method": method, "value": plain(value)}
        case NotTheTargetError():
            return {"kind": "not-the-target", "line": line}
        case SystemExit():
            return {"kind": "exit", "line": line}
        case RecursionError():
            return {"kind": "recursion", "line": caller}
        case MemoryError():
            return {"kind": "memory", "line": line}
        case SyntaxError() if line is None:
            return {
                "kind": "syntax",
                "line": error.lineno,
                "words": f"{type(error).__name__}: {error.msg}",
            }
        case _:
            said = traceback.TracebackException.from_exception(
                error, limit=0
            ).format_exception_only()
            words = "".join(said).strip().removeprefix(f"{MODULE}.")[:LONGEST_MESSAGE]
            habit = habit_behind(error, tree, *frames[-1], table) if tree and frames else None
            advice = {"habit": habit, "lacks": lacking_import(error)}
            return {"kind": "exception", "line": line, "words": words, **advice}
