"""The TV's colours, as a style sheet."""

from partybox import look


def style_sheet() -> str:
    colours = {name: value for name, value in vars(look).items() if name.isupper() and str(value).startswith("#")}
    properties = " ".join(f"--{name.lower()}: {colour};" for name, colour in colours.items())
    suits = "".join(f'[data-suit="{name}"] {{ --suit: {colour}; }}\n' for name, colour in look.SUITS.items())
    # In older browsers a dialog's backdrop inherits nothing.
    return f":root, ::backdrop {{ {properties} }}\n{suits}"
