"""Count the Bees: they cross the meadow in whirling bunches. Tap once for each."""
