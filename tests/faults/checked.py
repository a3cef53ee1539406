"""Runs the family on the cases of the command that is named, for tests/command/family.rs to grade.

A line for each witness: the setting, the member, and the place and the answer of a case that it
gets wrong. With "right" after the command, a line of all its answers for each right style.
Large boards are long work, so they wait for a thorough run.
"""

import os
import sys
from functools import lru_cache

from boards import answer, area, truth
from family import RIGHT
from settings import SETTINGS, our_cases
from witnesses import SMALL, TINY, proved

IS_THOROUGH = "THOROUGH" in os.environ
MAPS = [setting for setting in SETTINGS if setting.startswith("map")]

command, wanted = sys.argv[1:]
cases_of = lru_cache(None)(lambda setting: list(enumerate(our_cases(command, setting))))


def catch(setting, member, witness):
    cases, is_tiny = cases_of(setting), area(witness) <= TINY
    if not is_tiny:
        # Any wrong answer rejects it, so to save time the cases most like the witness come first.
        length = truth(witness)
        cases = sorted(cases, key=lambda each: abs(each[1][1] - length))
    for place, (case, right) in cases:
        said = answer(member, case)
        if said != right:
            assert right == truth(case), case
            return "late" if is_tiny and area(case) > SMALL else f"{place} {said}"
    return "missed"


if wanted == "faulty":
    for setting, member, witness in proved(
        lambda setting: setting in (SETTINGS if IS_THOROUGH else [*MAPS, "uva"])
    ):
        print(
            SETTINGS[setting][0],
            SETTINGS[setting][2],
            member.name,
            catch(setting, member, witness),
            sep="\t",
        )
else:
    for setting in MAPS if IS_THOROUGH else ["map-horse"]:
        for member in RIGHT:
            answers = " ".join(str(answer(member, case)) for _, (case, _) in cases_of(setting))
            print(SETTINGS[setting][0], SETTINGS[setting][2], member.name, answers, sep="\t")
