"""axe-core's check of a page as it stands. `make test` fetches axe-core, and without it the check is skipped."""

from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "build/axe/node_modules/axe-core/axe.min.js"
RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
RUN = """async (rules) => (await axe.run({ runOnly: rules, resultTypes: ["violations"], preload: false })).violations
  .flatMap(({ id, help, nodes }) => nodes.map(({ html }) => `${id}: ${help}: ${html}`))"""

needs_axe = pytest.mark.skipif(not AXE.exists(), reason="needs axe-core, which `make test` fetches with npm")


def violations(page):
    """Each names the rule and the element. The script goes in through the debugger, so the page's policy stays on."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(RUN, RULES)
