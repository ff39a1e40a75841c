"""The engine for two-handed six-card.

To choose a card, `beliefs` says what the opponent may hold, `expectimax` how the play may end, and `endings`
what each ending is worth. `shares` then mixes the first two cards by the `book`. `throw` chooses the throw,
and `prospects` values a place on the board. `training/tables` builds what is known in advance.
"""
