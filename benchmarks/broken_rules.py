"""Breaks one rule at a time in a temporary copy of the project, and shows the test that notices.

python -m benchmarks.broken_rules. It exits 1 if a broken rule gets past its tests.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
FOLDERS = ("partybox", "tests", "sounds", "benchmarks")


class Break(NamedTuple):
    what: str
    file: str
    right: str
    wrong: str
    tests: str


TURNS, BEAR, BONUSES = (f"rules/test_yorsh_{part}.py" for part in ("turns", "bear", "bonuses"))
BEER, CARDS, BOTH = "rules/test_beer.py", "rules/test_beer_cards.py", "rules/test_both_games.py"
PROPERTIES, JUDGE = "rules/test_properties.py", "table/test_judge.py"

# fmt: off
BREAKS = (
    Break("Yorsh: a passed-on task earns one bonus", "games/yorsh/tasks.py",
          "owed = 2 if task.passed_on else 1", "owed = 1", TURNS),
    Break("Yorsh: refusing keeps the bonuses", "games/yorsh/tasks.py",
          "held.bonuses = []", "pass", TURNS),
    Break("Yorsh: half of the judges fail a task", "rules/prompts.py",
          "2 * votes > judges", "2 * votes >= judges", TURNS),
    Break("Yorsh: a Bear is worth -4", "games/yorsh/state.py",
          "BEAR_POINTS = -5", "BEAR_POINTS = -4", BEAR),
    Break("Yorsh: the drawer always races", "games/yorsh/bear.py",
          "if len(others) > 1 else", "if False else", BEAR),
    Break("Yorsh: a Bear uses up the turn", "games/yorsh/turns.py",
          "bear.contest(game, self.seat), Draw(self.seat))", "bear.contest(game, self.seat))", BEAR),
    Break("Yorsh: a tie goes to more Bears", "games/yorsh/count.py",
          "-game.holdings[seat].bears", "game.holdings[seat].bears", BEAR),
    Break("Yorsh: a Cancel can't be cancelled", "games/yorsh/bonuses.py",
          "if len(played.cancels) % 2:", "if played.cancels:", BONUSES),
    Break("Yorsh: a stolen bonus is public", "games/yorsh/events.py",
          'tag="stolen"):\n    secret = True', 'tag="stolen"):\n    secret = False', PROPERTIES),
    Break("Yorsh: a leaver's bonuses vanish", "games/yorsh/game.py",
          "self.bonus_deck += held.bonuses", "pass", PROPERTIES),
    Break("Beer!: a failed knock costs four", "games/beer/showdown.py",
          "FAILED_KNOCK_DRINKS = 5", "FAILED_KNOCK_DRINKS = 4", BEER),
    Break("Beer!: a knocker who ties has lost", "games/beer/showdown.py",
          "game.knocker not in winners:", "(game.knocker,) != winners:", BEER),
    Break("Beer!: tied winners give out every card", "games/beer/showdown.py",
          "cards[:CARDS_WHEN_TIED]", "cards", BEER),
    Break("Beer!: the knocker gets a last turn", "games/beer/turns.py",
          "set(game.players) - {seat}", "game.players", BEER),
    Break("Beer!: a robbed player draws nothing", "games/beer/plays.py",
          "game.then(Refill(target))", "pass", CARDS),
    Break("Beer!: one yes makes a Hookup", "games/beer/plays.py",
          "len(answer.seats) == 2", "len(answer.seats) >= 1", CARDS),
    Break("Allowance: it refills beyond 8", "rules/sips.py",
          "level = min(FULL * HOUR,", "level = min(99 * HOUR,", BOTH),
    Break("Allowance: sips are never taken off it", "rules/sips.py",
          "Allowance(level - sips * HOUR, now)", "Allowance(level, now)", PROPERTIES),
    Break("Allowance: a family box pours sips", "rules/sips.py",
          "if settings.dry:", "if settings.sips_per_hour == 0:", BOTH),
    Break("Not OK: every one draws another task", "games/yorsh/tasks.py",
          "held.has_waved = True", "held.has_waved = False", BOTH),
    Break("Leaving: a newcomer inherits the seat's business", "rules/game.py",
          "(kept := step.without(self, seat))", "(kept := step)", BOTH),
    Break("Moves: a stale answer is taken", "rules/game.py",
          "move.step == self.step and ", "", PROPERTIES),
    Break("Race: a false start costs nothing", "table/judge.py",
          "FALSE_START_PENALTY * false_start", "0", JUDGE),
    Break("Race: a press 50 ms after the cue is fair", "table/judge.py",
          "TOO_QUICK = 100 * MS", "TOO_QUICK = 50 * MS", JUDGE),
)
# fmt: on


def first_failure(copy: Path, *tests: str) -> str | None:
    """Only a failing test counts. A break that stops the tests from running at all shows nothing."""
    command = [sys.executable, "-m", "pytest", "-xq", "--tb=no", *(f"tests/{name}" for name in tests)]
    # Cached bytecode could outlive a break that keeps its file's size and second.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1", "PYTHONPATH": str(copy)}
    result = subprocess.run(command, cwd=copy, env=environment, capture_output=True, text=True)
    failed = re.search(r"^FAILED \S+?::(\w+)", result.stdout, re.MULTILINE)
    if result.returncode and not failed:
        sys.exit(f"The tests didn't run:\n{result.stdout}{result.stderr}")
    return failed[1] if failed else None


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        for name in FOLDERS:
            shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(ROOT / "pyproject.toml", copy)
        if failure := first_failure(copy, *sorted({broken.tests for broken in BREAKS})):
            sys.exit(f"{failure} fails with nothing broken")
        caught = 0
        for broken in BREAKS:
            path = copy / "partybox" / broken.file
            source = path.read_text("utf-8")
            if source.count(broken.right) != 1:
                sys.exit(f"{broken.file} no longer has {broken.right!r} once: update BREAKS")
            path.write_text(source.replace(broken.right, broken.wrong), "utf-8")
            failure = first_failure(copy, broken.tests)
            path.write_text(source, "utf-8")
            caught += failure is not None
            print(f"{broken.what:50} {failure or 'NOT CAUGHT'}", flush=True)
    print(f"{caught} of {len(BREAKS)} broken rules were caught")
    sys.exit(caught < len(BREAKS))


if __name__ == "__main__":
    main()
