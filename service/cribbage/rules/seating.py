"""What changes with the number of players."""

from cribbage.rules.errors import check_choice

PLAYER_COUNTS = (2, 3, 4)
KEPT = 4


def side_count(players: int) -> int:
    return 3 if players == 3 else 2


def side_of(seat: int, players: int) -> int:
    return seat % side_count(players)


def throw_size(players: int) -> int:
    return 2 if players == 2 else 1


def deal_size(players: int) -> int:
    return KEPT + throw_size(players)


def dealt_to_crib(players: int) -> int:
    return KEPT - players * throw_size(players)


def seats_after(seat: int, players: int) -> list[int]:
    """Once round the table, ending with `seat` itself."""
    return [*range(seat + 1, players), *range(seat + 1)]


def check_players(players: int) -> None:
    check_choice("players", players, PLAYER_COUNTS)


def check_seat(seat: int, players: int, name: str = "seat") -> None:
    check_choice(name, seat, tuple(range(players)))
