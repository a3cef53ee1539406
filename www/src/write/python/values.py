"""A program's values as plain data, which value.ts reads. None of its own code is run."""

from collections import deque
from collections.abc import Collection
from itertools import islice
from queue import Queue
from typing import Any

from .source import MODULE

# A row of the largest grid fits.
MOST_INSIDE = 64
LONGEST_TEXT = 80
LARGEST_EXACT = 2**53

FLAT = {str, int, bool, type(None)}
SCALARS = (str, int, float, type(None))
SCALAR_TYPES = {*FLAT, float}
SEQUENCES = (list, tuple, deque)
COLLECTIONS = (*SEQUENCES, set, frozenset, dict)


def is_own(value: object) -> bool:
    """Whether it is an instance of one of the program's classes."""
    return type(value).__module__ == MODULE and not isinstance(value, COLLECTIONS)


def fields(value: object) -> dict[str, Any]:
    slots = getattr(type(value), "__slots__", ())
    return getattr(value, "__dict__", None) or {name: getattr(value, name, None) for name in slots}


def contents(value: Any) -> Any:
    return value.queue if isinstance(value, Queue) else value


def kind_of(collection: Collection[Any]) -> str:
    if isinstance(collection, dict):
        return "dict"
    return "list" if isinstance(collection, SEQUENCES) else "set"


def plain(value: Any, most: int = MOST_INSIDE, levels: int = 3, owner: type | None = None) -> Any:
    """As JSON can hold it. Of a collection with more than `most` items, the middle is left out."""
    if type(value) is int and abs(value) <= LARGEST_EXACT:
        return value
    if type(value) is tuple and len(value) <= most and FLAT.issuperset(map(type, value)):
        return value
    if isinstance(value, SCALARS):
        return plain_scalar(value)
    # A node's parent is a node, and so on back to the start.
    if not levels or type(value) is owner:
        return {"text": "…"}
    if isinstance(value, COLLECTIONS):
        return plain_collection(value, most, levels - 1, owner)
    if is_own(value):
        inside = plain_collection(fields(value), most, levels - 1, type(value))
        return {**inside, "kind": "object", "name": type(value).__name__}
    return {"text": f"<{type(value).__name__}>"}


def plain_scalar(value: str | float | None) -> Any:
    if isinstance(value, str):
        return value if len(value) <= LONGEST_TEXT else value[:LONGEST_TEXT] + "…"
    if isinstance(value, float):
        return {"text": float.__repr__(value)}
    if value and abs(value) > LARGEST_EXACT:
        return {"text": int.__repr__(value) if value.bit_length() <= 128 else "…"}
    return value


def plain_collection(value: Any, most: int, levels: int, owner: type | None) -> Any:
    def each(items: list[Any]) -> list[Any]:
        if FLAT.issuperset(map(type, items)):
            return items
        return [item if type(item) in FLAT else plain(item, most, levels, owner) for item in items]

    kind, is_cut = kind_of(value), len(value) > most
    items = list(islice(value.values() if kind == "dict" else value, most))
    if is_cut and kind == "list":
        items[-1] = value[-1]
    if isinstance(value, tuple) and not is_cut:
        return each(items)
    keys = {"keys": each(list(islice(value, most)))} if kind == "dict" else {}
    return {"kind": kind, "items": each(items), **keys, **({"isCut": True} if is_cut else {})}


class OpaqueError(Exception):
    """To compare the value would run the program's own `__eq__`."""


def copied(value: Any, levels: int = 3) -> Any:
    """What stays equal to `value` until that is changed."""
    if isinstance(value, SCALARS) or not levels:
        return value
    if not isinstance(value, COLLECTIONS):
        raise OpaqueError
    if isinstance(value, dict):
        return {key: copied(inner, levels - 1) for key, inner in value.items()}
    is_flat = SCALAR_TYPES.issuperset(map(type, value))
    if is_flat and type(value) is tuple:
        return value
    items = value if is_flat else [copied(item, levels - 1) for item in value]
    return next(kind for kind in COLLECTIONS if isinstance(value, kind))(items)
