"""Reviewing a game that was played anywhere."""

from collections.abc import Iterable, Mapping
from typing import Any

from cribbage.games.records import RecordReview, review_written
from cribbage.library.advice import read_level
from cribbage.notation import arguments
from cribbage.notation.arguments import DEFAULT_VARIANT, StakesLike
from cribbage.notation.hands import read_kept
from cribbage.notation.records.lines import read_lines
from cribbage.notation.records.notes import read_notes
from cribbage.notation.records.record import LONGEST_TEXT, WrittenRecord, check_length
from cribbage.notation.records.transcripts import Title, find_title, read_transcript, with_wrapping_undone
from cribbage.rules.cards import Cards, check_one_each
from cribbage.rules.errors import InvalidInput
from cribbage.rules.logs.deals import WrittenDeal
from cribbage.rules.suits import left_after
from cribbage.rules.variants import Rules

_DEAL_FIELDS = ("dealer", "scores", "hands", "thrown", "starter", "plays")


def review_record(
    text: str | None = None,
    *,
    deals: Iterable[Mapping[str, Any]] | None = None,
    seat: int | None = None,
    level: str = "expert",
    variant: str | None = None,
    players: int | None = None,
    target: int | None = None,
    stakes: StakesLike = None,
) -> RecordReview:
    """Judge one seat's throws and cards in a written game, and check its play and its counts.

    `text` is a transcript, or notes. Each of `deals` has `dealer` and `hands`, and may have `scores`,
    `thrown`, `starter` and `plays`. By default, `seat` is a transcript's viewer, the one with cards, or 0.
    """
    level = read_level(level)
    listed = [] if deals is None else list(arguments.items(deals, "/deals"))
    if (text is None) == (not listed):
        raise InvalidInput("invalid_field", "Give the record as exactly one of text and deals.", "/text")
    lines = [] if text is None else read_lines(_checked(text))
    if title := find_title(unwrapped := with_wrapping_undone(lines)):
        _check_agrees(title, variant=variant, players=players, target=target)
        reviewed = _seat(title.rules, (title.viewer or 0) if seat is None else seat)
        given = None if stakes is None else arguments.stakes(stakes)
        return review_written(read_transcript(title, unwrapped, reviewed, given), level)
    rules = arguments.rules(
        DEFAULT_VARIANT if variant is None else variant, 2 if players is None else players, target
    )
    asked = None if seat is None else _seat(rules, seat)
    if text is not None:
        return review_written(read_notes(lines, rules, asked, arguments.stakes(stakes)), level)
    check_length(listed, "/deals")
    written = [_deal(rules, index, deal) for index, deal in enumerate(listed)]
    holders = [each for each, hand in enumerate(written[0].hands) if hand]
    reviewed = (holders[0] if len(holders) == 1 else 0) if asked is None else asked
    for index, deal in enumerate(written):
        if not deal.hands[reviewed]:
            detail = (
                f"deals[{index}]: hands must have the cards of seat {reviewed}, which is the one to review."
            )
            raise InvalidInput("invalid_field", detail, f"/deals/{index}/hands/{reviewed}")
    return review_written(WrittenRecord(rules, arguments.stakes(stakes), reviewed, written), level)


def _checked(text: object) -> str:
    if not isinstance(text, str):
        raise InvalidInput("invalid_field", f"text must be text, not {type(text).__name__}.", "/text")
    if len(text) > LONGEST_TEXT or len(text.encode(errors="replace")) > LONGEST_TEXT:
        raise InvalidInput("too_large", f"text must be at most {LONGEST_TEXT // 1024} KiB.", "/text")
    return text


def _check_agrees(title: Title, **given: Any) -> None:
    for name, value in given.items():
        if value is not None:
            arguments.choice(name, value, (getattr(title.rules, name),), ", as the transcript has it")


def _seat(rules: Rules, seat: int) -> int:
    return arguments.choice("seat", seat, tuple(range(rules.players)))


def _deal(rules: Rules, index: int, value: object) -> WrittenDeal:
    try:
        given = arguments.fields("A deal", value, _DEAL_FIELDS, required=("dealer", "hands"))
        hands, thrown = zip(*_by_seat(rules, given), strict=True)
        plays = arguments.plays(given.get("plays", ()), may_ask=True)
        plays.check_seats(rules.players)
        deal = WrittenDeal(
            dealer=arguments.as_python(given["dealer"]),
            hands=hands,
            thrown=thrown,
            starter=arguments.card(given["starter"], "/starter") if "starter" in given else None,
            scores=arguments.scores(given.get("scores"), "/scores"),
            plays=plays if plays.entries or plays.asks else None,
            number=index + 1,
        )
        deal.check(rules)
    except InvalidInput as fault:
        raise fault.in_item("deals", index) from None
    return deal


def _by_seat(rules: Rules, given: dict[str, Any]) -> Iterable[tuple[Cards, Cards]]:
    """Each seat's kept and thrown cards. A hand may carry its throw, or still hold those cards."""
    hands = list(arguments.items(given["hands"], "/hands"))
    throws = list(arguments.items(given.get("thrown", ()), "/thrown")) or [()] * rules.players
    check_one_each(hands, rules.players)
    if len(throws) != rules.players:
        detail = f"thrown must have one entry for each of the {rules.players} players, not {len(throws)}."
        raise InvalidInput("invalid_field", detail, "/thrown")
    for seat, (hand, throw) in enumerate(zip(hands, throws, strict=True)):
        kept, carried = read_kept(rules, arguments.hand(hand, f"/hands/{seat}"), f"/hands/{seat}")
        thrown = arguments.cards(throw, f"/thrown/{seat}")
        if carried and thrown and sorted(carried) != sorted(thrown):
            raise InvalidInput(
                "invalid_field", f"Seat {seat}'s hand carries another throw.", f"/thrown/{seat}"
            )
        if len(kept) == rules.dealt:
            kept = left_after(kept, thrown) or kept
        yield kept, thrown or carried
