"""Where a game meets a strategy: computer seats, hints and reviews."""
