"""Names from before each game had a namespace of its own. Files and scripts use them, so they are the ones shown."""

FLAT_SETTINGS = {"yorsh.bears": "bears", "beer.draw_pile": "draw_pile", "beer.hookup": "hookup"}
FLAT_PACKS = {"yorsh.tasks": "tasks", "yorsh.bonuses": "bonuses", "beer.categories": "categories"}
