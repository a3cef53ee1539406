"""Prints the family as programs for Write, in JSON, for tests/state/write/faults.js."""

import json

from boards import KNIGHT, area
from family import RIGHT, RIGHT_GROUND, Member
from witnesses import SMALL, TINY, proved

ON_A_GRID = f"""
search = shortest

def shortest(grid, start, target):
    return search(Ground(grid, {KNIGHT}, False), start, target)
"""


def program(member):
    code = member.search + (member.ground + ON_A_GRID if member.ground else "")
    return {"name": member.name, "challenge": member.challenge, "code": code}


def can_be_written(setting, member):
    """Write has maps for all four pieces, but a bare grid only for the knight."""
    return setting in ("write", "map-knight") or (setting.startswith("map") and not member.ground)


largest = {}
for setting, member, witness in proved(lambda setting: setting.startswith(("write", "map"))):
    if can_be_written(setting, member):
        largest.setdefault(member, None)
    if setting == "write" and area(witness) <= TINY:
        largest[member] = SMALL
# Making a challenge's tests takes time, so its members come together.
in_order = sorted(largest, key=lambda member: member.challenge)
faulty = [{**program(member), "largest": largest[member]} for member in in_order]
on_a_grid = Member("table/right, on a grid", "grid", RIGHT[0].search, RIGHT_GROUND)
print(json.dumps({"right": [program(member) for member in [*RIGHT, on_a_grid]], "faulty": faulty}))
