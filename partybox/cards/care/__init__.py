"""What a venue's cards say without being tagged for it, and whether the box can tell. Start at `screening.py`."""

LANGUAGES = ("en", "de", "es", "fr", "pt", "pl", "ru", "zh")
OTHER = "other"
