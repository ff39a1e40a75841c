"""Building the tables of the expert, from our own rules and our own play alone.

`make tables` runs `cribbage build-tables`, which is seeded. Run it after any change to the expert's method.
The tests, some of them in `make test-slow`, recompute a sample of every table but the book, and fail if it
is stale. The book takes too long for that, so its builder is tested on a small deck.
"""
