"""Rewrites witnesses.txt. Run it after adding a member; it takes minutes, unless given their names.

Its boards owe nothing to our generator, so a witness can show what our cases lack.
"""

import random
import sys

import witnesses
from boards import Case, answer, area, truth
from family import FAULTY
from settings import PIECES, SETTINGS

TRIES = 2400


def by_chance(piece, has_costs, longest):
    rows, columns = random.randint(2, longest * 2 // 3 + 1), random.randint(2, longest)
    walls, dear = random.choice([0, 0.1, 0.2, 0.3]), random.choice(["2", "23", "23456789"])

    def sign():
        return (
            "#"
            if random.random() < walls
            else random.choice(dear)
            if has_costs and random.random() < 0.4
            else "."
        )

    grid = tuple("".join(sign() for _ in range(columns)) for _ in range(rows))
    free = [(r, c) for r in range(rows) for c in range(columns) if grid[r][c] != "#"]
    if len(free) < 2:
        return by_chance(piece, has_costs, longest)
    pairs = [random.sample(free, 2) for _ in range(3)]
    return Case(
        piece,
        grid,
        *max(pairs, key=lambda two: abs(two[0][0] - two[1][0]) + abs(two[0][1] - two[1][1])),
    )


def strip(piece):
    """Two ranks, with one square a little dearer."""
    columns = random.randint(4, 26)
    grid, row = [["."] * columns for _ in range(2)], random.randrange(2)
    grid[random.randrange(2)][-random.randint(1, 3)] = "2"
    return Case(piece, tuple(map("".join, grid)), (row, 0), (1 - row, columns - 1))


def serpentine(piece, side, sign):
    """Corridors with room for the piece, and the whole of them between the ends."""
    wide, thick = (3, 2) if piece in ("knight", "horse") else (1, 1)
    grid = []
    for row in range(side):
        bend, place = divmod(row, wide + thick)
        wall = sign * wide + "#" * (side - wide)
        grid.append(sign * side if place < wide else wall if bend % 2 else wall[::-1])
    while grid[-1] != sign * side:
        grid.pop()
    return [Case(piece, tuple(grid), (0, 0), (len(grid) - 1, column)) for column in (0, side - 1)]


def moat(piece):
    """A ring round a solid block."""
    rows, columns = random.randint(3, 26), random.randint(5, 26)
    grid = ("." * columns, *["." + "#" * (columns - 2) + "."] * (rows - 2), "." * columns)
    return Case(piece, grid, (0, random.randint(0, 2)), (rows - 1, columns - random.randint(1, 5)))


def with_own_boards(pieces, has_costs):
    cases = [
        by_chance(random.choice(pieces), has_costs, random.choice([4, 5, 6, 8]))
        for _ in range(TRIES)
    ]
    for piece in pieces:
        cases.append(Case(piece, ("." * 26,) * 26, (0, 0), (25, 25)))
        cases += [by_chance(piece, has_costs, 26) for _ in range(80 // len(pieces))]
        cases += [strip(piece) if has_costs else moat(piece) for _ in range(200 // len(pieces))]
        cases += [
            case
            for side in (10, 16, 26)
            for case in serpentine(piece, side, "9" if has_costs else ".")
        ]
    return cases


def on_one_board(piece, grid, count):
    free = [(r, c) for r, row in enumerate(grid) for c, sign in enumerate(row) if sign != "#"]
    cases = [Case(piece, grid, free[0], free[-1]), Case(piece, grid, free[0], free[0])]
    for _ in range(count):
        start = random.choice(free)
        near = [end for end in free if abs(end[0] - start[0]) + abs(end[1] - start[1]) < 5]
        cases.append(Case(piece, grid, start, random.choice(random.choice([near, near, free]))))
    return cases


def hunts():
    """Each is a setting, some members, and the cases to try them on."""
    for challenge in sorted({member.challenge for member in FAULTY}):
        cases = with_own_boards(
            ["knight"] if challenge == "grid" else PIECES, challenge in ("dijkstra", "astar")
        )
        cases.append(cases[0]._replace(target=cases[0].start))
        yield "write", [member for member in FAULTY if member.challenge == challenge], cases
    for setting, (form, piece, _, grid) in SETTINGS.items():
        if form == "map":
            yield setting, FAULTY, with_own_boards([piece], False)
        elif grid:
            yield setting, FAULTY, on_one_board(piece, grid, 600)
        else:
            sides = [(4, 100), (5, 100), (6, 100), (8, 100), (12, 60), (26, 20), (50, 2)]
            yield (
                setting,
                FAULTY,
                [case for n, count in sides for case in on_one_board(piece, ("." * n,) * n, count)],
            )
            capped = [
                member for member in FAULTY if "gives-up" in member.name or "signed" in member.name
            ]
            yield (
                setting,
                capped,
                [case for n in (199, 300) for case in on_one_board(piece, ("." * n,) * n, 0)],
            )


def hunt(wanted=None):
    found = {}
    random.seed(1)
    for setting, members, cases in hunts():
        left = [
            each
            for each in members
            if (setting, each.name) not in found and (not wanted or each.name in wanted)
        ]
        for case in sorted(cases, key=area):
            for member in [
                each for each in left if answer(each, case, setting == "write") != truth(case)
            ]:
                found[setting, member.name] = case
                left.remove(member)
    return found


if __name__ == "__main__":
    names = sys.argv[1:]
    known = {(setting, member.name): case for setting, member, case in witnesses.read()}
    kept = {key: case for key, case in known.items() if names and key[1] not in names}
    witnesses.write(kept | hunt(names))
