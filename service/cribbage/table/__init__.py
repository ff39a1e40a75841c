"""Where a game meets a strategy: computer seats, hints, reviews, the arena and table building."""
