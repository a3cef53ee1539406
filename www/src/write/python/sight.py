"""The variables that are in sight at a step."""

from collections.abc import Mapping
from types import BuiltinFunctionType, FrameType, FunctionType, ModuleType
from typing import Any

from .source import FILE
from .values import COLLECTIONS, SCALARS, contents, fields, is_own, plain

CODE = {FunctionType, BuiltinFunctionType, ModuleType, type}
MOST_IN_A_SINGLE = 5
# As in `self.frontier.items`, or `sides[0][1]`.
MOST_LEVELS = 2


def scopes_of(frame: FrameType) -> list[Mapping[str, Any]]:
    """The variables of the program's file, and of each of its running functions from the first."""
    innermost: dict[int, FrameType] = {}
    caller: FrameType | None = frame
    while caller:
        if caller.f_code.co_filename == FILE:
            innermost.setdefault(id(caller.f_code), caller)
        caller = caller.f_back
    return [frame.f_globals, *[running.f_locals for running in reversed(innermost.values())]]


class Sight:
    """Sorts variables into single values and collections."""

    def __init__(self, given: dict[str, object]) -> None:
        self.given = given
        self.singles: dict[str, Any] = {}
        self.collections: dict[int, tuple[str, Any]] = {}
        # Those that have been anything but a pair of collections, as a queue of paths has.
        self.whole: set[str] = set()

    def read(self, frame: FrameType) -> tuple[dict[str, Any], dict[str, Any]]:
        self.singles, self.collections = {}, {}
        for scope in scopes_of(frame):
            for name, value in scope.items():
                if type(value) in CODE or name[0] in "_." or self.given.get(name, self) is value:
                    continue
                is_single = isinstance(value, SCALARS) or is_record(value)
                if not is_single:
                    self.open(name, value, MOST_LEVELS)
                if is_single or is_own(value):
                    self.singles[name] = plain(value, MOST_IN_A_SINGLE)
        return self.singles, dict(self.collections.values())

    def open(self, name: str, value: Any, levels: int) -> None:
        """Finds the collections that `value` is or has."""
        value = contents(value)
        is_collection = isinstance(value, COLLECTIONS)
        if is_collection and not (levels and self.has_sides(name, value, levels)):
            # A function's parameter is often its caller's queue under another name.
            self.collections.setdefault(id(value), (name, value))
        elif levels and (is_collection or is_own(value)):
            for label, part in parts_of(name, value):
                if not is_record(part):
                    self.open(label, part, levels - 1)

    def has_sides(self, name: str, value: Any, levels: int) -> bool:
        """Whether it is like `[front, back]`, or is one such side: `(queue, depth, moves)`."""
        if name in self.whole:
            return False
        if levels < MOST_LEVELS and isinstance(value, tuple):
            return len(value) <= MOST_IN_A_SINGLE and is_side(value)
        if len(value) == 2 and is_pair_of_sides(value):
            return True
        self.whole.add(name)
        return False


def is_record(value: object) -> bool:
    """Like `(2, 3)` or `(cost, square)`: one thing, and no collection of things."""
    return isinstance(value, tuple) and any(
        type(part) is int or part is None for part in value[:MOST_IN_A_SINGLE]
    )


def is_pair_of_sides(pair: Any) -> bool:
    if isinstance(pair, dict):
        return all(isinstance(key, str | int) and is_side(part) for key, part in pair.items())
    return all(map(is_side, pair))


def is_side(value: Any) -> bool:
    if isinstance(value, tuple):
        return any(
            not isinstance(part, tuple) and is_side(part) for part in value[:MOST_IN_A_SINGLE]
        )
    return isinstance(contents(value), COLLECTIONS)


def parts_of(name: str, value: Any) -> list[tuple[str, Any]]:
    if isinstance(value, dict):
        return [(f"{name}[{key!r}]", part) for key, part in value.items()]
    if isinstance(value, COLLECTIONS):
        return [(f"{name}[{place}]", part) for place, part in enumerate(value)]
    return [(f"{name}.{field}", part) for field, part in fields(value).items()]
