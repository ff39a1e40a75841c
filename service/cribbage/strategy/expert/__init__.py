"""Level `expert`. The *pone* is the player who does not deal.

It has two engines. `search` plays two-handed six-card, from `tables` that were built in advance. `playouts`
plays every other game. Both number the cards as `hands` does, share a model of the `opponent`, and put the
same `worth` on a result.
"""
