"""A collection over time, as the splices that turn each state into the next."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import Any

from .values import COLLECTIONS, MOST_INSIDE, OpaqueError, copied, kind_of, plain

# More than the largest board has squares. It bounds the work when a queue grows without end.
MOST_READ = 5000
# As many as the page shows as text.
MOST_SHOWN = 12
# How far a queue may have moved up between two steps for that to be noticed.
LONGEST_SHIFT = 4

type Splice = tuple[int, int, int, list[Any]]
"""At a step, from a place, so many items gave way to these."""


class History:
    """One variable. A dictionary's keys are its `items`."""

    def __init__(self) -> None:
        self.items, self.values = Column(), Column()
        self.shapes: list[tuple[int, str | None, int]] = []
        self.shape: tuple[str | None, int] = (None, 0)

    def update(self, step: int, collection: Collection[Any] | None) -> bool:
        """Says whether it has changed. `None` is a variable that is out of sight."""
        held = () if collection is None else collection
        unread = max(0, len(held) - MOST_READ)
        shape = (None if collection is None else kind_of(held), unread)
        has_changed = shape != self.shape
        if has_changed:
            self.shape = shape
            self.shapes.append((step, *shape))
        has_changed |= self.items.update(step, first_of(held))
        if isinstance(held, dict):
            has_changed |= self.values.update(step, first_of(held.values()))
        return has_changed

    def weight(self) -> int:
        return self.items.weight + self.values.weight

    def as_data(self) -> dict[str, object]:
        return {"shapes": self.shapes, "items": self.items.splices, "values": self.values.splices}


def size_of(item: object) -> int:
    return 1 + len(item) if isinstance(item, COLLECTIONS) else 1


def first_of(items: Collection[Any]) -> list[Any]:
    return list(items if len(items) <= MOST_READ else islice(items, MOST_READ))


class Column:
    """A list of items. They are compared in bulk, which Python does far faster than any loop."""

    def __init__(self) -> None:
        self.splices: list[Splice] = []
        # About how many values the splices hold.
        self.weight = 0
        self.copies: list[Any] = []
        self.texts: list[Any] = []
        # Objects are told apart by `id`, and are kept so that no other gets theirs.
        self.objects: list[Any] | None = None

    def update(self, step: int, items: list[Any]) -> bool:
        count = len(self.splices)
        if self.objects is None:
            try:
                self.follow(step, items, items)
            except OpaqueError:
                self.objects, self.copies = [], [None] * len(self.copies)
        if self.objects is not None:
            self.follow(step, items, list(map(id, items)))
            self.objects = items
            self.reread_shown(step, items)
        return len(self.splices) > count

    def follow(self, step: int, items: list[Any], marks: list[Any]) -> None:
        if marks == self.copies:
            return
        for place, removed, added in list(differences(self.copies, marks)):
            self.copies[place : place + removed] = map(copied, marks[place : place + added])
            come = items[place : place + added]
            self.splice(step, place, removed, list(map(plain, come)))
            self.weight += sum([min(size_of(item), MOST_INSIDE) for item in come])

    def reread_shown(self, step: int, items: list[Any]) -> None:
        """An object's fields can change while it waits."""
        for place, text in enumerate(map(plain, items[:MOST_SHOWN])):
            if text != self.texts[place]:
                self.splice(step, place, 1, [text])

    def splice(self, step: int, place: int, removed: int, added: list[Any]) -> None:
        self.texts[place : place + removed] = added
        self.splices.append((step, place, removed, added))


def differences(old: list[Any], new: list[Any]) -> Iterator[tuple[int, int, int]]:
    """In turn: a place, how many items go from there, and how many come."""
    start = alike(old, new)
    # A table's rows never move up, though one may come to equal the next.
    if start == 0 and new and not (len(old) == len(new) and isinstance(new[0], list | str)):
        shifts = range(1, min(LONGEST_SHIFT + 1, len(old)))
        if shift := next((shift for shift in shifts if old[shift] == new[0]), 0):
            yield 0, shift, 0
            old = old[shift:]
            start = alike(old, new)
    end = alike(old[start:][::-1], new[start:][::-1])
    removed, added = len(old) - start - end, len(new) - start - end
    if removed or added:
        yield start, removed, added


def alike(one: list[Any], other: list[Any]) -> int:
    """How many items the two begin with in common."""
    low, high = 0, min(len(one), len(other))
    if not high or one[0] != other[0]:
        return 0
    if one[:high] == other[:high]:
        return high
    while high - low > 1:
        middle = (low + high) // 2
        if one[low:middle] == other[low:middle]:
            low = middle
        else:
            high = middle
    return low
