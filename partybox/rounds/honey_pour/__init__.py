"""Honey Pour: hold to fill your jar to the line, though the Bear has his paw over it."""
