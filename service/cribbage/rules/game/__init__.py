"""A whole game: its setup, its moves, its history, and what each seat may see of it."""
