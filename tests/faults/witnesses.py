"""For each member and each setting in which it is wrong, a case that proves it. `hunt.py` finds them."""

from pathlib import Path

from boards import Case, answer, area, truth
from family import FAULTY
from settings import SETTINGS

FILE = Path(__file__).with_name("witnesses.txt")
# If a board of so many squares shows a fault, the first case that fails has at most so many.
TINY, SMALL = 20, 64


def write(found):
    """Under each case, the members that it catches. A grid is left out where the setting gives it."""
    groups = {}
    for (setting, name), case in found.items():
        groups.setdefault((setting, area(case), case), []).append(name)
    with FILE.open("w") as file:
        for (setting, _, (piece, grid, start, target)), names in sorted(groups.items()):
            form = SETTINGS.get(setting, ["write"])[0]
            drawn = {"pairs": "-", "poj1915": len(grid)}.get(form, "/".join(grid))
            print(setting, piece, drawn, *start, *target, file=file)
            print(" ", *names, file=file)


def read():
    members, lines = {member.name: member for member in FAULTY}, iter(FILE.read_text().splitlines())
    for heading, names in zip(lines, lines):
        setting, piece, drawn, *numbers = heading.split()
        form, _, _, grid = SETTINGS.get(setting, ["write", None, None, None])
        grid = grid or (
            ("." * int(drawn),) * int(drawn) if form == "poj1915" else tuple(drawn.split("/"))
        )
        r, c, s, t = map(int, numbers)
        for name in names.split():
            yield setting, members[name], Case(piece, grid, (r, c), (s, t))


def proved(is_wanted):
    for setting, member, case in read():
        if is_wanted(setting):
            assert answer(member, case, setting == "write") != truth(case), (
                f"{member.name} is right on {case}"
            )
            yield setting, member, case
