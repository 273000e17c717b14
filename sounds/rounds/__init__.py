"""A module for each round. Its `sounds()` gives the waves that go in that round's `sounds/` folder, by name."""
