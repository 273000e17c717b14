"""Salmon Run: five fish leap past, each at its own speed. Tap as each crosses the paw."""
