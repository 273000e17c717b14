"""Beer!, a knock game: finish the round with the most drinks in your hand, then hand them out."""
