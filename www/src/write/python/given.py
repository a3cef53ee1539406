"""What `shortest` is given. It knows no chess: each case comes as a table."""

import json
from collections.abc import Callable, Iterator
from sys import intern
from typing import Any, Self, override

type Square = str | tuple[int, int]
type AskListener = Callable[[str, bool], None]
type WrapListener = Callable[[int, int], None]


class Table:
    """One case: a bare grid, or else the moves, cost and estimate of each free square."""

    def __init__(self, text: str) -> None:
        table = json.loads(text)
        self.grid: list[str] | None = table.get("grid")
        rows = {intern(row["name"]): row for row in table.get("squares", [])}
        self.moves = {name: squares_in(row["moves"]) for name, row in rows.items()}
        self.into = {name: squares_in(row["into"]) for name, row in rows.items()}
        self.costs: dict[str, int] = {name: row["cost"] for name, row in rows.items()}
        self.estimates: dict[str, int] = {name: row["estimate"] for name, row in rows.items()}
        self.start: Square = tuple(table["start"]) if self.grid else table["start"]
        self.target: Square = tuple(table["target"]) if self.grid else table["target"]


def squares_in(text: str) -> list[str]:
    """All the cases share one copy of each name."""
    return list(map(intern, text.split()))


class NotASquareError(ValueError):
    """The board was asked about something else."""


class NotTheTargetError(ValueError):
    """The board was asked to estimate the way to another square."""


class Board:
    def __init__(self, table: Table, listener: AskListener | None) -> None:
        self._moves, self._into = table.moves, table.into
        self._costs, self._estimates = table.costs, table.estimates
        self._target = table.target
        self._listener = listener
        self._asked: set[str] = set()
        self._asked_into: set[str] = set()

    def moves(self, square: str) -> list[str]:
        """The squares one legal move from `square`."""
        try:
            moves = self._moves[square]
        except KeyError, TypeError:
            raise NotASquareError("moves", square) from None
        self._asked.add(square)
        if self._listener:
            self._listener(square, False)
        return moves.copy()

    def moves_into(self, square: str) -> list[str]:
        """The squares from which one legal move leads to `square`."""
        try:
            moves = self._into[square]
        except KeyError, TypeError:
            raise NotASquareError("moves_into", square) from None
        self._asked_into.add(square)
        if self._listener:
            self._listener(square, True)
        return moves.copy()

    def cost(self, square: str, onto: str | None = None) -> int:
        """What landing on `square` costs; or, given two, moving from the first onto the second."""
        try:
            return self._costs[onto or square]
        except KeyError, TypeError:
            raise NotASquareError("cost", onto or square) from None

    def estimate(self, square: str, target: str | None = None) -> int:
        """At least this much is left to pay from `square` to the target."""
        if target and target != self._target:
            raise NotTheTargetError
        try:
            return self._estimates[square]
        except KeyError, TypeError:
            raise NotASquareError("estimate", square) from None

    def __iter__(self) -> Iterator[str]:
        return iter(self._moves)

    def __contains__(self, square: object) -> bool:
        return square in self._moves

    def __len__(self) -> int:
        return len(self._moves)


def work_on(board: Board) -> int:
    """How many squares' moves were asked for. To ask again, as a `print` may, is no more work."""
    return len(board._asked) + len(board._asked_into)


class WatchedGrid(list[str]):
    """A grid that tells when one of its squares is read with a negative index."""

    def __init__(self, rows: list[str], listener: WrapListener) -> None:
        super().__init__(WatchedRow(text, place, listener) for place, text in enumerate(rows))
        self._listener = listener

    @override
    def __getitem__(self, index: Any) -> Any:
        row = list.__getitem__(self, index)
        if type(index) is int and index < 0 and isinstance(row, str):
            return WatchedRow(row, index, self._listener)
        return row


class WatchedRow(str):
    __slots__ = ("_listener", "_row")
    _row: int
    _listener: WrapListener

    def __new__(cls, text: str, row: int = 0, listener: WrapListener = lambda *_: None) -> Self:
        self = super().__new__(cls, text)
        self._row, self._listener = row, listener
        return self

    @override
    def __getitem__(self, index: Any) -> str:
        sign = str.__getitem__(self, index)
        if type(index) is int and (index < 0 or self._row < 0):
            self._listener(self._row, index)
        return sign

    @override
    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        """A deep copy is plain text, and does not take the recording with it."""
        return str, (str(self),)


# Python's messages name a value's type, and the learner was promised these.
WatchedGrid.__name__, WatchedRow.__name__ = "list", "str"
