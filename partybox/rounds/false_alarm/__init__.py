"""False Alarm: all sorts of things leap from the bushes. Tap only for the Bear."""
