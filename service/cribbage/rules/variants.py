"""The rules in force, as one value. Only the presets here know a variant by its name."""

from dataclasses import dataclass, field, replace

from cribbage.rules.errors import check_choice

LONG_GAME, SHORT_GAME, SEVEN_CARD_GAME = 121, 61, 181
PLAYER_COUNTS = (2, 3, 4)

# A loser on or below the first line is skunked; on or below the second, double-skunked.
_SKUNK_LINES = {SHORT_GAME: (30,), LONG_GAME: (90, 60), SEVEN_CARD_GAME: (150, 120)}


@dataclass(frozen=True, slots=True)
class Rules:
    variant: str
    players: int = 2
    target: int = LONG_GAME
    thrown: int = 2
    kept: int = 4
    crib_size: int = 4
    best_show: int = 29  # of a hand or a crib
    single_count: bool = False  # the play ends with its first count
    head_start: int = 0  # for the first non-dealer, from 0-0
    lowest_wins: bool = False  # whoever reaches the target loses
    sides: int = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "sides", 3 if self.players == 3 else 2)

    @property
    def title(self) -> str:
        return f"{self.variant.replace('_', '-').capitalize()} cribbage to {self.target}"

    @property
    def dealt(self) -> int:
        return self.kept + self.thrown

    @property
    def dealt_to_crib(self) -> int:
        return self.crib_size - self.players * self.thrown

    @property
    def skunk_lines(self) -> tuple[int, ...]:
        return () if self.lowest_wins else _SKUNK_LINES[self.target]

    @property
    def point_worth(self) -> int:
        """What a point is worth to the side that pegs it."""
        return -1 if self.lowest_wins else 1

    def show_size(self, crib: bool) -> int:
        return self.crib_size if crib else self.kept

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def next_seat(self, seat: int) -> int:
        return (seat + 1) % self.players

    def role_of(self, seat: int, dealer: int) -> int:
        """The seat's place in the order of counting, from 0."""
        return (seat - dealer - 1) % self.players

    def check_seat(self, seat: int, name: str = "seat") -> None:
        check_choice(name, seat, tuple(range(self.players)))


def _to(targets: tuple[int, ...], rules: Rules) -> dict[int, Rules]:
    return {target: replace(rules, target=target) for target in targets}


SIX_CARD = Rules("six_card")

# By variant, players and target. The first target is the default.
_PRESETS = {
    "six_card": {
        2: _to((LONG_GAME, SHORT_GAME), SIX_CARD),
        3: _to((LONG_GAME, SHORT_GAME), replace(SIX_CARD, players=3, thrown=1)),
        4: _to((LONG_GAME, SHORT_GAME), replace(SIX_CARD, players=4, thrown=1)),
    },
    "five_card": {
        2: _to((SHORT_GAME, LONG_GAME), Rules("five_card", kept=3, single_count=True, head_start=3))
    },
    "seven_card": {
        2: _to((SEVEN_CARD_GAME, LONG_GAME), Rules("seven_card", kept=5, crib_size=5, best_show=46))
    },
    "lowball": {2: _to((LONG_GAME, SHORT_GAME), Rules("lowball", lowest_wins=True))},
}

VARIANTS = tuple(_PRESETS)
EVERY_PRESET = tuple(
    rules for tables in _PRESETS.values() for each in tables.values() for rules in each.values()
)
TARGETS = tuple(_SKUNK_LINES)
HIGHEST_CLAIM = max(rules.best_show for rules in EVERY_PRESET)


def rules_for(variant: str = SIX_CARD.variant, players: int = 2, target: int | None = None) -> Rules:
    """Raises InvalidInput for a game that is not played."""
    check_choice("variant", variant, VARIANTS)
    by_players = _PRESETS[variant]
    check_choice("players", players, tuple(by_players), f" in {variant}")
    by_target = by_players[players]
    if target is None:
        return next(iter(by_target.values()))
    check_choice("target", target, tuple(by_target), f" in {variant}")
    return by_target[target]
