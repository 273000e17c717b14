"""Numbers as they stand in a sentence."""


class Grouped(int):
    """Written with its thousands set apart. It is still a number, so it can choose a line's plural form."""

    def __str__(self) -> str:
        return f"{int(self):,}"
