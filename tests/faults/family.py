"""Every fault, crossed with every style that has room for it; and the strays."""

import re
from collections import namedtuple

import faults
from strays import STRAYS
from styles import GROUND, IMPORTS, STYLES

# `challenge` is the one of Write that it answers. `ground` is None unless the fault is there.
Member = namedtuple("Member", "name challenge search ground")

INNERMOST_SLOT = re.compile(r"«(\w+) ([^«»]*)»")


def fill(template, fault):
    def text_of(slot):
        name, right = slot.groups()
        is_wrapped = "$" in fault.get(name, "") and " " in right
        return fault.get(name, "$").replace("$", f"({right})" if is_wrapped else right)

    while "«" in template:
        template = INNERMOST_SLOT.sub(text_of, template)
    return template


def crossed(search_faults, ground_faults):
    def fits(fault, template):
        return all(f"«{slot} " in template for slot in fault)

    for challenge, styles in STYLES.items():
        for style, template in styles.items():
            for name, fault in search_faults.items():
                if fits(fault, template):
                    yield Member(
                        f"{style}/{name}", challenge, IMPORTS + fill(template, fault), None
                    )
    for style in faults.ON_THE_GROUND:
        template = STYLES["bfs"][style]
        for name, fault in ground_faults.items():
            if fits(fault, template + GROUND):
                yield Member(
                    f"{style}/{name}", "grid", IMPORTS + fill(template, fault), fill(GROUND, fault)
                )


RIGHT = list(crossed({"right": {}}, {}))
RIGHT_GROUND = fill(GROUND, {})
FAULTY = list(crossed(faults.SEARCH, faults.GROUND)) + [
    Member(f"stray/{name}", kind, IMPORTS + search, RIGHT_GROUND if kind == "grid" else None)
    for kind, searches in STRAYS.items()
    for name, search in searches.items()
]
