"""Honey: every dip into the hive is a spoonful, unless it wakes the bees."""
