"""Which lines of a deal's notes are its play."""

import re
from collections.abc import Collection, Sequence

from cribbage.notation.plays import read_line
from cribbage.notation.records.held import as_bare_hand
from cribbage.notation.records.labels import NAME, as_who
from cribbage.notation.records.lines import Line, as_play, has_a_word, is_prose
from cribbage.notation.records.statements import Statement, of_kind
from cribbage.notation.spelling import card_named
from cribbage.rules.errors import InvalidInput
from cribbage.rules.variants import Rules

_BY_A_PLAYER = re.compile(rf"(?P<name>{NAME}) ?: ?(?P<text>.+)")
_ONE_WORD = re.compile(r"(?!(?:go|pass)\b)(?P<word>-?[a-z]+)[.,?]?", re.IGNORECASE)


def play_in(
    lines: Sequence[Line], deal: Sequence[Statement], names: Collection[str | None], rules: Rules
) -> list[Statement]:
    """`lines` are the deal's, and `names` the players'. A second `Play:` goes on with the first."""
    declared = of_kind(deal, "play")
    stated = {line for each in deal for line in each.lines}
    play: list[Statement] = []
    room, above = 2 * rules.kept, None
    for line in lines:
        more = [each for each in declared if each.line == line]
        if line not in stated and not _could_be_something_else(line, rules):
            if play and play[-1].line == above and room > 0 and not play[-1].text.endswith("?"):
                more = _going_on(line, names, room)
            elif not (play or declared) and above in stated and _shows_it_is_a_play(line.text):
                more = [Statement(line, "play", text=line.text)]
        play += more
        room -= sum(cards_laid(each.text) or 0 for each in more)
        above = line
    return play


def cards_laid(text: str) -> int | None:
    """None unless the text is only cards, gos, marks or a question mark."""
    try:
        log = read_line(f"A | {text.removesuffix('?')}")  # it may begin with the mark of a card above
    except InvalidInput:
        return None
    entries = log.entries[1:]
    return sum(not entry.go for entry in entries) if entries or log.marks or text == "?" else None


def _going_on(line: Line, names: Collection[str | None], room: int) -> list[Statement]:
    """Only cards and marks, or else a player and one card."""
    laid = Statement(line, "play", text=line.text)
    if (found := _BY_A_PLAYER.fullmatch(line.text)) and (who := as_who(line, found["name"])):
        if who.name not in names:
            return []
        laid, room = Statement(line, "play", (who,), text=found["text"]), 1
    cards = cards_laid(laid.text)
    return [laid] if cards is not None and cards <= room and not has_a_word(laid.text) else []


def _shows_it_is_a_play(text: str) -> bool:
    log = as_play(text)
    return log is not None and (bool(log.marks) or log.has_gos or text.endswith("?"))


def _could_be_something_else(line: Line, rules: Rules) -> bool:
    """A hand, or a word such as `Jack`, `AJ` or `-J`, which may be a signature."""
    if is_prose(line.text) or as_bare_hand(line.text.removesuffix("."), rules):
        return True
    found = _ONE_WORD.fullmatch(line.text)
    return found is not None and (len(found["word"]) > 2 or not card_named(found["word"]))
