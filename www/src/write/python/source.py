"""A learner's file, and what can be told from reading it."""

import ast
import re
from collections.abc import Iterator
from textwrap import dedent
from types import CodeType

FILE = "shortest.py"
MODULE = "shortest"
GAP = "___"

# Code that is copied from a web page often has these, and is often indented as a whole.
ODD_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
INVISIBLE = re.compile("[\u200b\ufeff]")

ARITHMETIC = (ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.UnaryOp, ast.USub, ast.Constant)
LOOKUPS = (ast.Name, ast.Attribute, ast.Subscript, ast.Tuple, ast.Load)
READING_METHODS = ("get", "empty")


def parse(text: str) -> ast.Module:
    return ast.parse(dedent(INVISIBLE.sub("", ODD_SPACES.sub(" ", text))), FILE)


def first_gap(tree: ast.Module) -> int | None:
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    return min((name.lineno for name in names if name.id == GAP), default=None)


def definition(tree: ast.Module, name: str) -> ast.FunctionDef | None:
    functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    return next((function for function in functions if function.name == name), None)


def returns_a_value(function: ast.FunctionDef) -> bool:
    return any(isinstance(node, ast.Return) and node.value for node in ast.walk(function))


def codes_in(code: CodeType) -> Iterator[CodeType]:
    """It, and every function inside it."""
    yield code
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from codes_in(inner)


def recursive_codes(file: CodeType) -> list[CodeType]:
    """The functions that name themselves, or name others that do."""
    codes = list(codes_in(file))
    mentions: dict[str, set[str]] = {}
    for code in codes:
        for inner in codes_in(code):
            mentions.setdefault(called_as(code), set()).update(inner.co_names, inner.co_freevars)

    def reaches_itself(name: str) -> bool:
        reached = list(mentions[name])
        for other in reached:
            reached.extend(mentions.get(other, set()).difference(reached))
        return name in reached

    return [code for code in codes if reaches_itself(called_as(code))]


def called_as(code: CodeType) -> str:
    return code.co_qualname.removesuffix(".__init__").rpartition(".")[2]


def turning_lines(tree: ast.Module) -> set[int]:
    """Where a turn of a loop, or a call, begins."""
    lines: set[int] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.For | ast.While):
            lines.add(node.lineno)
        if isinstance(node, ast.While | ast.FunctionDef):
            # A docstring is never run.
            runs = (each for each in node.body if not is_docstring(each))
            lines.add(next(runs, node).lineno)
    return lines


def is_docstring(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def changing_lines(tree: ast.Module) -> set[int]:
    """The lines that may change a collection. A change that is missed shows a step later."""
    return {
        node.lineno
        for node in ast.walk(tree)
        if isinstance(node, ast.stmt | ast.Call) and may_change(node)
    }


def may_change(node: ast.AST) -> bool:
    match node:
        case ast.Call(func=ast.Attribute(attr=method)):
            return method not in READING_METHODS
        case ast.Assign(targets=targets, value=value):
            stored = (part for target in targets for part in ast.walk(target))
            is_stored_inside = any(
                isinstance(part, ast.Subscript | ast.Attribute) for part in stored
            )
            return is_stored_inside or not is_arithmetic(value)
        case _:
            return isinstance(node, ast.Expr | ast.AugAssign | ast.AnnAssign | ast.Delete)


def is_arithmetic(value: ast.expr) -> bool:
    """Like `r + dr, c + dc` or `depth[r][c]`, and unlike `next_layer`."""
    parts = value.elts if isinstance(value, ast.Tuple) else [value]
    if any(isinstance(part, ast.Name) for part in parts):
        return False
    return all(isinstance(node, ARITHMETIC + LOOKUPS) for node in ast.walk(value))
