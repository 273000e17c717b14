"""Raid the Larder: fill your sack while the Bear snores, and be gone before he wakes."""
