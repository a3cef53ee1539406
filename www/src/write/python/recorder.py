"""Records a call. A step comes with each question to the board or, on a bare grid, each change."""

import ast
import io
import sys
from time import monotonic
from types import CodeType, FrameType

from .history import History
from .sight import Sight
from .source import FILE, changing_lines, codes_in, turning_lines

# Each square of the largest grid can join a queue and leave it, with room for other changes.
MOST_STEPS = 20_000
MOST_VALUES = 500_000
# Time and size are checked after every so many steps, so a slow machine records some too.
STEPS_BETWEEN_CHECKS = 50

monitoring = sys.monitoring
events = monitoring.events
TOOL = monitoring.PROFILER_ID
monitoring.use_tool_id(TOOL, "recorder")


class Recorder:
    """Keeps the first steps, for as many `seconds` at most. The program then goes on unwatched."""

    def __init__(self, ends: dict[str, object], seconds: float) -> None:
        self.sight = Sight(ends)
        self.deadline = monotonic() + seconds
        self.printed = io.StringIO()
        self.steps: list[dict[str, object]] = []
        self.histories: dict[str, History] = {}
        self.is_whole = True
        self.has_wrapped = False
        self.turning: set[int] = set()
        self.changing: set[int] = set()
        # The last line that may have changed something, since the last look.
        self.changed_at: int | None = None

    def on_ask(self, square: str, is_into: bool) -> None:
        self.look_from(sys._getframe(), ask={"square": square, "isInto": is_into})

    def on_wrap(self, row: int, column: int) -> None:
        if not self.has_wrapped:
            self.has_wrapped = True
            self.look_from(sys._getframe(), wrap=(row, column))

    def follow_turns(self, tree: ast.Module, file: CodeType, entry: CodeType | None) -> None:
        """Looks for a change at each turn of a loop and each call, and as `entry` returns."""
        self.turning, self.changing = turning_lines(tree), changing_lines(tree)
        monitoring.register_callback(TOOL, events.LINE, self.on_line)
        monitoring.register_callback(TOOL, events.PY_RETURN, self.on_return)
        for code in codes_in(file):
            monitoring.set_local_events(
                TOOL, code, events.LINE | (events.PY_RETURN if code is entry else 0)
            )

    def stop(self) -> None:
        monitoring.register_callback(TOOL, events.LINE, None)
        monitoring.register_callback(TOOL, events.PY_RETURN, None)

    def on_line(self, _: CodeType, line: int) -> object:
        is_turning = line in self.turning
        if is_turning and self.changed_at:
            self.look(sys._getframe(1), self.changed_at)
        if line in self.changing:
            self.changed_at = line
        elif not is_turning:
            return monitoring.DISABLE
        return None

    def on_return(self, *_: object) -> None:
        frame = sys._getframe(1)
        if frame.f_back and frame.f_back.f_code.co_filename != FILE:
            self.look(frame, frame.f_lineno, isLast=True)

    def look_from(self, frame: FrameType, **occasion: object) -> None:
        while frame.f_back and frame.f_code.co_filename != FILE:
            frame = frame.f_back
        self.look(frame, frame.f_lineno, **occasion)

    def look(self, frame: FrameType, line: int | None, **occasion: object) -> None:
        """Adds a step, if there is an occasion for one or a collection has changed."""
        self.changed_at = None
        if not self.is_whole:
            return
        if self.is_full():
            self.give_up()
            return
        try:
            singles, collections = self.sight.read(frame)
            number = len(self.steps) + 1
            for name in collections:
                if name not in self.histories:
                    self.histories[name] = History()
            changes = [
                history.update(number, collections.get(name))
                for name, history in self.histories.items()
            ]
        except Exception:
            # Near the limit of memory or of depth, the fault must be the program's own.
            self.give_up()
            return
        if occasion or any(changes):
            self.steps.append(
                {
                    "moment": number,
                    "line": line,
                    "singles": singles,
                    "printed": self.printed.tell(),
                    **occasion,
                }
            )

    def is_full(self) -> bool:
        count = len(self.steps)
        if count == 0 or count % STEPS_BETWEEN_CHECKS > 0:
            return False
        weight = sum(history.weight() for history in self.histories.values())
        return count >= MOST_STEPS or weight > MOST_VALUES or monotonic() > self.deadline

    def give_up(self) -> None:
        self.is_whole = False
        self.stop()

    def as_data(self) -> dict[str, object]:
        variables = [
            {"name": name, **history.as_data()} for name, history in self.histories.items()
        ]
        return {
            "steps": self.steps,
            "variables": variables,
            "printed": self.printed.getvalue(),
            "isWhole": self.is_whole,
        }
