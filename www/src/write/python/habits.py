"""Habits from elsewhere: those behind an error, and those that make a right search slow."""

import ast
import re
from collections.abc import Iterator
from types import FrameType
from typing import Any

from .given import Table

HOMES = {
    "collections": ("deque", "defaultdict"),
    "functools": ("cache", "lru_cache"),
    "heapq": ("heappush", "heappop", "heapify"),
    "itertools": ("product",),
    "math": ("inf",),
    "queue": ("Queue", "PriorityQueue"),
}
UNORDERED = re.compile(r"'<' not supported between instances of ('\w+') and \1")
NUMBER_FOR_A_SQUARE = ("cannot unpack non-iterable int object", "'int' object is not subscriptable")


def lacking_import(error: BaseException) -> str | None:
    """LeetCode imports these unasked."""
    name = error.name if type(error) is NameError else None
    # A lone `queue` is more often a variable than the module.
    if name in HOMES and name != "queue":
        return f"import {name}"
    home = next((home for home, names in HOMES.items() if name in names), None)
    return home and f"from {home} import {name}"


def habit_behind(
    error: BaseException, tree: ast.Module, frame: FrameType, line: int, table: Table
) -> str | None:
    """The name of a sentence that says what to write instead, if the error calls for one."""
    words = str(error.args[0]) if error.args and isinstance(error.args[0], str) else ""
    if UNORDERED.match(words) and uses_a_heap(tree, line):
        return "heap-order"
    if words == "'list' object has no attribute 'popleft'":
        return "list-queue"
    if table.grid:
        if isinstance(error, NameError) and error.name == "board":
            return "no-board"
        if isinstance(error, TypeError) and words.startswith(
            "'str' object does not support item assignment"
        ):
            return "fixed-rows"
        if isinstance(error, TypeError) and "list indices" in words and words.endswith("not tuple"):
            return "tuple-index"
        if isinstance(error, TypeError) and "unhashable type: 'list'" in words:
            return "list-square"
        if words in NUMBER_FOR_A_SQUARE and any(map(spreads_the_start, ast.walk(tree))):
            return "spread-start"
    elif "'Board' object" in words:
        return "board-methods"
    elif isinstance(error, TypeError | ValueError) and takes_a_square_apart(
        tree, dict(frame.f_locals), line, table
    ):
        return "square-pair"
    return None


def uses_a_heap(tree: ast.Module, line: int) -> bool:
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.lineno == line)
    return any(ast.unparse(call.func).endswith(("heappush", "heappop")) for call in calls)


def spreads_the_start(node: ast.AST) -> bool:
    """Whether it is like `deque(start)` or `deque((row, column, 0))`."""
    match node:
        case ast.Call(func=ast.Name(id="deque") | ast.Attribute(attr="deque"), args=[given]):
            last = given.elts[-1] if isinstance(given, ast.Tuple) and given.elts else None
            return ast.unparse(given) == "start" or isinstance(last, ast.Constant)
        case _:
            return False


def takes_a_square_apart(
    tree: ast.Module, variables: dict[str, Any], line: int, table: Table
) -> bool:
    """Whether the line has `x, y = square` or `square[0]`, or uses the halves that they give."""

    def text_of(node: ast.AST) -> str:
        value = variables.get(node.id) if isinstance(node, ast.Name) else None
        return value if isinstance(value, str) else ""

    here = [node for node in ast.walk(tree) if getattr(node, "lineno", None) == line]
    used = {node.id for node in here if isinstance(node, ast.Name)}
    for node in ast.walk(tree):
        match node:
            case ast.Subscript(value=whole) | ast.Assign(targets=[ast.Tuple()], value=whole) if (
                node in here
            ):
                if text_of(whole) in table.moves:
                    return True
            case ast.Tuple(elts=[ast.Name() as first, ast.Name() as second, *_], ctx=ast.Store()):
                halves = (text_of(first), text_of(second))
                if used & {first.id, second.id} and all(halves) and "".join(halves) in table.moves:
                    return True
            case _:
                pass
    return False


def slow_habits(tree: ast.Module) -> list[dict[str, object]]:
    """The first line, inside a loop, for each way of going through a whole list."""
    lists = {ast.unparse(target) for target in list_targets(tree)}
    found: dict[str, dict[str, object]] = {}
    for loop in ast.walk(tree):
        for node in ast.walk(loop) if isinstance(loop, ast.While | ast.For) else ():
            match node:
                case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[held]) if (
                    ast.unparse(held) in lists
                ):
                    kind = "scans"
                case ast.Call(func=ast.Attribute(attr="sort", value=held)):
                    kind = "sorts"
                case ast.Call(func=ast.Name(id="sorted"), args=[ast.Name() as held]):
                    kind = "sorts"
                case ast.Call(func=ast.Name(id="min"), args=[ast.Name() as held]):
                    kind = "least"
                case _:
                    continue
            found.setdefault(
                kind, {"kind": kind, "line": node.lineno, "name": ast.unparse(held)[:40]}
            )
    return list(found.values())


def list_targets(tree: ast.Module) -> Iterator[ast.expr]:
    """What is assigned a list."""
    for node in ast.walk(tree):
        if not isinstance(node, ast.Assign):
            continue
        target, value = node.targets[0], node.value
        pairs = [(target, value)]
        if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
            pairs = zip(target.elts, value.elts, strict=False)
        for name, given in pairs:
            match given:
                case ast.List() | ast.ListComp() | ast.Call(func=ast.Name(id="list")):
                    yield name
                case _:
                    pass
