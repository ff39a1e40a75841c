"""The names of the levels."""

ADVICE_LEVELS = ("expert", "standard")
SEAT_LEVELS = ("random", "novice", "easy", "casual", "standard", "expert")

# `greedy` is a yardstick for measuring the others, so how it plays must never change.
ARENA_LEVELS = (*SEAT_LEVELS, "greedy")
