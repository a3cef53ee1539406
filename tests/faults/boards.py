"""Cases, their true answers, and a member's. Nothing here comes from the code that is tested."""

from collections import namedtuple
from functools import lru_cache
from heapq import heappop, heappush

from family import RIGHT_GROUND

KNIGHT = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)]
KING = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
OFFSETS = {"knight": KNIGHT, "horse": KNIGHT, "king": KING, "wazir": KING[::2]}
NO_WAY, NONSENSE = -1, -2

# A row of `grid` has `.`, `#` or a cost for each square. The ends are (row, column).
Case = namedtuple("Case", "piece grid start target")


def area(case):
    return len(case.grid) * len(case.grid[0])


@lru_cache(None)
def load(source, name):
    names = {}
    exec(source, names)
    return names[name]


@lru_cache(2000)
def ground_of(source, piece, grid):
    """It remembers its moves, since many members ask for them."""
    ground = load(source or RIGHT_GROUND, "Ground")(grid, OFFSETS[piece], piece == "horse")
    ground.moves, ground.moves_into = (
        lru_cache(None)(ground.moves),
        lru_cache(None)(ground.moves_into),
    )
    return ground


class Board:
    def __init__(self, case, source=None):
        ground = ground_of(source, case.piece, case.grid)
        self.moves, self.moves_into = ground.moves, ground.moves_into
        self.rows, self.columns, self.case = len(case.grid), len(case.grid[0]), case
        self.reach, self.stride = {"king": (1, 2), "wazir": (1, 1)}.get(case.piece, (2, 3))

    def cost(self, square):
        sign = self.case.grid[square[0]][square[1]]
        return int(sign) if sign.isdigit() else 1

    def estimate(self, square):
        down, across = abs(square[0] - self.case.target[0]), abs(square[1] - self.case.target[1])
        return max(-(-max(down, across) // self.reach), -(-(down + across) // self.stride))


class NamedBoard:
    """As Write has it. Names break ties in another order than pairs do."""

    def __init__(self, board):
        self.board = board

    def name(self, square):
        return f"{chr(ord('a') + square[1])}{self.board.rows - square[0]}"

    def square(self, name):
        return self.board.rows - int(name[1:]), ord(name[0]) - ord("a")

    def moves(self, name):
        return [self.name(each) for each in self.board.moves(self.square(name))]

    def moves_into(self, name):
        return [self.name(each) for each in self.board.moves_into(self.square(name))]

    def cost(self, name):
        return self.board.cost(self.square(name))

    def estimate(self, name):
        return self.board.estimate(self.square(name))


@lru_cache(50_000)
def truth(case):
    board, heap, seen = Board(case), [(0, case.start)], {case.start}
    while heap:
        cost, here = heappop(heap)
        if here == case.target:
            return cost
        for there in board.moves(here):
            if there not in seen:
                seen.add(there)
                heappush(heap, (cost + board.cost(there), there))
    return NO_WAY


def answer(member, case, is_named=False):
    board, ends = Board(case, member.ground), (case.start, case.target)
    if is_named and not member.ground:
        board = NamedBoard(board)
        ends = map(board.name, ends)
    try:
        said = load(member.search, "shortest")(board, *ends)
    except IndexError:
        return NONSENSE
    return NO_WAY if said is None else len(said) - 1 if isinstance(said, list) else said
