"""The ways of running `check` that the family is held to, and the cases that each one gives."""

import subprocess

from boards import Case

PIECES = ["knight", "horse", "king", "wazir"]


def one_board(side, piece, walls=(), costs=()):
    """Its flags and its grid. A patch is two corners, and perhaps a cost."""
    grid = [["."] * side for _ in range(side)]
    for low, high, sign in [*costs, *((*corners, "#") for corners in walls)]:
        (bottom, left), (top, right) = square(low, side), square(high, side)
        for row in grid[top : bottom + 1]:
            row[left : right + 1] = sign * (right + 1 - left)
    flags = f"--size {side} --piece {piece}"
    flags += "".join(f" --blocked {low}-{high}" for low, high in walls)
    flags += "".join(f" --costs {low}-{high}={cost}" for low, high, cost in costs)
    return flags, tuple(map("".join, grid))


def square(name, side):
    return side - int(name[1:]), ord(name[0]) - ord("a")


# Each is a format, a piece, the flags for the board, and the grid if all cases share one.
SETTINGS = {
    **{f"map-{piece}": ("map", piece, f"--piece {piece}", None) for piece in PIECES},
    **{
        f"poj-{piece}": ("poj1915", piece, f"--piece {piece}", None) for piece in ["knight", "king"]
    },
    "uva": ("pairs", "knight", *one_board(8, "knight")),
    "one-wall": ("pairs", "horse", *one_board(26, "horse", walls=[("d4", "d4")])),
    "swamp": ("pairs", "wazir", *one_board(20, "wazir", [("c1", "d15")], [("h3", "k18", "9")])),
}


def read_cases(setting, text):
    form, piece, _, grid = SETTINGS[setting]
    words = iter(text.split())
    if form == "pairs":
        return [
            Case(piece, grid, square(one, len(grid)), square(other, len(grid)))
            for one, other in zip(words, words)
        ]
    if form == "poj1915":
        next(words)
        fives = zip(*[map(int, words)] * 5)
        return [
            Case(piece, ("." * n,) * n, (n - 1 - y, x), (n - 1 - v, u)) for n, x, y, u, v in fives
        ]
    cases = []
    for rows, _ in zip(words, words):
        drawn = [next(words) for _ in range(int(rows))]
        ends = [
            next((r, row.index(sign)) for r, row in enumerate(drawn) if sign in row)
            for sign in "KT"
        ]
        cases.append(
            Case(piece, tuple(row.replace("K", ".").replace("T", ".") for row in drawn), *ends)
        )
    return cases


def our_cases(command, setting):
    """Each with the command's answer to it."""
    form, _, flags, _ = SETTINGS[setting]

    def run(line, given=""):
        return subprocess.run(
            [command, *line.split()], input=given, capture_output=True, text=True, check=True
        ).stdout

    text = run(f"cases --format {form} {flags}")
    return list(zip(read_cases(setting, text), map(int, run(f"--plain {flags}", text).split())))
