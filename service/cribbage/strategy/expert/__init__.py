"""Level `expert`. The *pone* is the player who does not deal.

In two-handed six-card, a card is chosen in four steps: `opponent` says how they are expected to peg,
`beliefs` what they may hold, `search` how the play may end, and `endings` what each ending is worth. `shares`
then mixes the first two cards by the `book`. `throw` chooses the throw, and `odds` values a place on the
board. `training/tables` builds what is known in advance.

In any other game, `rollouts` chooses the card. With two players, `any_throw` then chooses the throw.
"""
