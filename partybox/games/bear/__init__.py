"""Bear Night, a game of all-press rounds alone: points by place, and a sip for the last."""
