"""Reading a game that someone wrote down: one of our transcripts, or deals as forums print them."""
