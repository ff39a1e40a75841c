"""Choosing moves from what one seat can see."""
