"""Tug of War: two teams smash their buttons, and the weaker goes into the mud."""
