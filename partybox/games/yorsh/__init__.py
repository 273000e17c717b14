"""Yorsh, a game of dares: completed tasks score points, and the Bear takes them away."""
