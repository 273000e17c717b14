"""The palette and the measures. Every length is in the pixels of a 1920x1080 screen, whatever the real one has."""

WIDTH, HEIGHT = 1920, 1080
SAFE = (96, 54, 1728, 972)
"""What is left on a TV that crops 5% from each edge."""

SMALLEST_TEXT = 28
CARD_TEXT = 56

INK = "#23142e"
NIGHT = "#161233"
DUSK = "#2c2556"
HAZE = "#554b8c"
MIST = "#c4bde6"
CREAM = "#fff4dc"
PARCHMENT = "#e9d3a6"
GOLD = "#ffc845"
EMBER = "#ff7a5c"
BLOOD = "#a81f32"
PINE = "#17694f"
PLUM = "#6b35a8"
OCEAN = "#1c5c9e"
OAK = "#a8693a"
WOOD = "#6d3f22"
BARK = "#2e1a14"
AMBER = "#96470e"
FADED = "#958ec0"
SHADE = "#6f6a8c"
"""Multiplies the colours of a drawing that is out of play."""

SUITS = {"pine": PINE, "plum": PLUM, "amber": AMBER, "blood": BLOOD, "ocean": OCEAN}
"""The colours that a game may give its cards. One that it gives none is ocean."""
