"""From edges to answers, and from the game's prompts to what the room sees and hears. It names no game."""
