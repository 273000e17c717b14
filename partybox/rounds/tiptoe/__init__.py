"""Tiptoe: creep up on the honey behind the Bear's back, and freeze when he turns round."""
