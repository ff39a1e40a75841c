"""Where a game meets a strategy: computer seats, hints, reviews and summaries."""
