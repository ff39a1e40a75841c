"""Where a game meets a strategy: computer seats, hints, reviews, summaries and the stored form."""
