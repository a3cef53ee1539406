"""A program's variables as plain data. Reading them runs none of the program's own code."""

import queue
from collections import deque
from itertools import islice
from operator import attrgetter, itemgetter

FILE = "shortest.py"
MODULE = "shortest"

# More than the largest board has squares. It bounds the work when a queue grows without end.
MOST_READ = 1000
MOST_SHOWN = 12
LONGEST_TEXT = 60

SCALARS = (str, int, float, type(None))
SEQUENCES = (list, tuple, deque)
COLLECTIONS = (*SEQUENCES, set, frozenset, dict)


def is_own(value):
    """Whether it is an instance of one of the program's classes."""
    return type(value).__module__ == MODULE and not isinstance(value, COLLECTIONS)


def fields(value):
    slots = getattr(type(value), "__slots__", ())
    return getattr(value, "__dict__", None) or {name: getattr(value, name, None) for name in slots}


def brief(value, squares=(), levels=2):
    """Like `repr`, but short, and with no quotes around squares."""
    if isinstance(value, str):
        return value if value in squares else shorten(repr(value[:LONGEST_TEXT]))
    if isinstance(value, int) and value.bit_length() > 128:
        return "…"
    if isinstance(value, SCALARS):
        return repr(value)
    if is_own(value):
        return type(value).__name__ + brief(tuple(fields(value).values()), squares, levels)
    if not isinstance(value, COLLECTIONS):
        return f"<{type(value).__name__}>"
    left, right = "()" if isinstance(value, tuple) else "[]" if isinstance(value, SEQUENCES) else "{}"
    # Of a long path, the square that it has got to matters most.
    if levels and isinstance(value, SEQUENCES) and len(value) > 4:
        first, last = first_items((value[0], value[-1]), squares, 2, levels - 1)
        return f"{left}{first}, …, {last}{right}"
    parts = first_items(value, squares, 4, levels - 1) if levels else []
    return left + ", ".join(parts + ["…"] * (len(value) > len(parts))) + right


def shorten(text):
    return text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "…"


def first_items(collection, squares, count, levels=2):
    if isinstance(collection, dict):
        pairs = islice(collection.items(), count)
        return [f"{brief(key, squares, levels)}: {brief(value, squares, levels)}" for key, value in pairs]
    return [brief(item, squares, levels) for item in islice(collection, count)]


def in_sight(frame):
    """The variables of the program's file and of each of its running functions, by name."""
    innermost = {}
    namespace = frame.f_globals
    while frame:
        if frame.f_code.co_filename == FILE:
            innermost.setdefault(frame.f_code, frame)
        frame = frame.f_back
    found = {}
    for scope in (namespace, *(frame.f_locals for frame in reversed(innermost.values()))):
        for name, value in scope.items():
            if not name.startswith(("_", ".")):
                found[name] = value
                if is_own(value):
                    found.update(
                        (f"{name}.{field}", inner)
                        for field, inner in fields(value).items()
                        if isinstance(inner, (*COLLECTIONS, queue.Queue))
                    )
    return found


class Reader:
    """Describes variables on one board."""

    def __init__(self, squares, start, target):
        self.squares = squares
        self.ends = {"start": start, "target": target}

    def read(self, frame):
        """Yields `(name, items, length, squares, numbers)`, where a single value has no length."""
        described = set()
        for name, value in in_sight(frame).items():
            if isinstance(value, queue.Queue):
                value = value.queue
            if isinstance(value, COLLECTIONS):
                # A function's parameter is often its caller's queue under another name.
                if id(value) not in described:
                    described.add(id(value))
                    yield name, *self.describe(value)
            elif (isinstance(value, SCALARS) or is_own(value)) and not self.is_given(name, value):
                yield name, (brief(value, self.squares),), None, "", None

    def is_given(self, name, value):
        return name in self.ends and value is self.ends[name]

    def describe(self, collection):
        items = tuple(first_items(collection, self.squares, MOST_SHOWN))
        squares = self.squares_in(collection)
        numbers = None
        if isinstance(collection, dict) and len(squares) == len(collection):
            if set(map(type, collection.values())) <= {int, float}:
                numbers = " ".join(map(str, collection.values()))
        return items, len(collection), " ".join(squares), numbers

    def squares_in(self, collection):
        """The square of each item, looked for where the first item has its own."""
        getters = self.way_to_square(next(iter(collection), None))
        if getters is None:
            return []
        found = islice(collection, MOST_READ)
        for getter in getters:
            found = map(getter, found)
        try:
            return list(filter(self.squares.__contains__, dict.fromkeys(found)))
        except (TypeError, LookupError, AttributeError):
            return []

    def way_to_square(self, item, levels=2):
        """The getters that lead from an item to its square, or `None` if it has none."""
        if isinstance(item, str):
            return [] if item in self.squares else None
        if not levels:
            return None
        if self.is_path(item):
            return [itemgetter(-1)]
        if isinstance(item, SEQUENCES):
            parts = [(itemgetter(place), part) for place, part in enumerate(islice(item, 8))]
        elif isinstance(item, dict):
            parts = [(itemgetter(key), part) for key, part in islice(item.items(), 8)]
        elif is_own(item):
            parts = [(attrgetter(name), part) for name, part in fields(item).items()]
        else:
            return None
        for getter, part in sorted(parts, key=lambda pair: not isinstance(pair[1], str)):
            if (rest := self.way_to_square(part, levels - 1)) is not None:
                return [getter, *rest]
        return None

    def is_path(self, item):
        if not isinstance(item, SEQUENCES) or not item:
            return False
        ends = (item[0], item[-1])
        are_squares = all(isinstance(end, str) and end in self.squares for end in ends)
        return are_squares and item[0] in self.ends.values()
