"""A whole game: its setup, its moves, its record, and what each seat may see of it."""
