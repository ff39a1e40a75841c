"""The engine for the variants and for three or four players, which plays sample deals out.

To choose a card, `play_out` says how the play may end, `shows` what will then be counted, and `race` who is
first out from there. `throw` puts the same steps together from `experience`, which is built in advance.

A *role* is a seat's place in the order of counting, so the dealer's is the last. Sides are numbered likewise.
"""
