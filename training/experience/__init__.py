"""Building what the play-outs know of one table, from our own rules and our own play alone.

Good players' `habits` come first, then the `pegging` of each keep against them, and then `self_play`.
"""
