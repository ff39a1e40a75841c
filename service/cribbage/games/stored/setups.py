"""A game's setup, as a caller asks for it and as a state holds it."""

import re
from collections.abc import Sequence

from cribbage.notation import arguments
from cribbage.rules.errors import InvalidInput
from cribbage.rules.game.setup import HUMAN, Deal, Setup
from cribbage.rules.variants import Rules
from cribbage.rules.wording import kind_of
from cribbage.strategy.levels import SEAT_LEVELS

LONGEST_SEED = 64
MOST_SCRIPTED_DEALS = 32

_DRAWN_SEED = re.compile("[0-9a-f]{32}")


def read_setup(
    rules: Rules,
    seats: object,
    seed: object,
    seed_given: object,
    scores: object,
    deals: object,
    dealer: object = None,
    counting: object = "auto",
    play_forced: object = False,
    stakes: object = None,
) -> Setup:
    """Raises InvalidInput for a game that the rules do not allow, or that the service would not host."""
    setup = Setup(
        rules=rules,
        seats=_seats(list(arguments.items(seats, "/seats"))),
        seed=_seed(seed),
        seed_given=arguments.flag("seed_given", seed_given),
        scores=tuple(arguments.scores(scores, "/scores") or ()),
        deals=tuple(
            map(_deal, arguments.at_most(MOST_SCRIPTED_DEALS, deals, "/deals"), range(MOST_SCRIPTED_DEALS))
        ),
        dealer=arguments.as_python(dealer),
        counting=arguments.as_python(counting),
        play_forced=arguments.flag("play_forced", play_forced),
        stakes=arguments.stakes(stakes),
    )
    if HUMAN not in setup.seats:
        raise InvalidInput("invalid_field", "At least one of seats must be human.", "/seats")
    if not setup.seed_given and not _DRAWN_SEED.fullmatch(setup.seed):
        raise InvalidInput("invalid_field", "This seed is not one that the service draws.", "/seed")
    return setup


def _seats(names: Sequence[object]) -> tuple[str, ...]:
    known = (HUMAN, *SEAT_LEVELS)
    return tuple(arguments.choice(f"seats[{seat}]", name, known) for seat, name in enumerate(names))


def _seed(seed: object) -> str:
    """It is never quoted, since it gives away every card."""
    if not isinstance(seed, str):
        raise InvalidInput("invalid_field", f"seed must be text, not {kind_of(seed)}.", "/seed")
    encoded = seed.encode(errors="replace")
    if len(encoded) > LONGEST_SEED or encoded.decode() != seed:
        raise InvalidInput("invalid_field", f"seed must be at most {LONGEST_SEED} bytes of UTF-8.", "/seed")
    return str(seed)


def _deal(deal: object, index: int) -> Deal:
    try:
        given = arguments.fields("A deal", deal, Deal._fields, required=("hands", "starter"))
        hands = enumerate(arguments.items(given["hands"], "/hands"))
        return Deal(
            hands=tuple(arguments.cards(hand, f"/hands/{seat}", need_suit=True) for seat, hand in hands),
            starter=arguments.card(given["starter"], "/starter", need_suit=True),
            crib=arguments.card(given["crib"], "/crib", need_suit=True) if "crib" in given else None,
        )
    except InvalidInput as fault:
        raise fault.under(f"/deals/{index}") from None
