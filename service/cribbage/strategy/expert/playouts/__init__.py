"""The engine for the variants and for three or four players, which plays sample deals out.

`play` chooses the card. With two players, `throw` chooses the throw, against the `habits` of a good player.
"""
