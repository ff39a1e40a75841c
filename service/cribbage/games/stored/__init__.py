"""A game as it travels between requests. Every later release must read what this one writes."""
