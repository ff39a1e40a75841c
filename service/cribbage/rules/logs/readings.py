"""The ways to read a log that does not say who laid each card.

A go can come only above 21, and a seat that says one may never lay a card that would have fitted. So the
readings are few even with four players, and no log has more than sixteen cards to share out.
"""

from cribbage.rules.logs.referee import Referee
from cribbage.rules.play import Play


def readings_of(referee: Referee) -> list[Referee]:
    """The reading to answer with, then any others that are legal to the log's end, or as far as a win."""
    readings = _with_gos_as_asked(referee.fork())
    if not readings[0].violation:
        return readings
    if readings[0].keeper.outcome and not _is_legal_only_if_mended(referee.past_any_win()):
        return readings
    return with_gos_mended(referee) or readings


def with_gos_mended(referee: Referee) -> list[Referee]:
    """Any legal readings in which a text writes only some of its gos, or repeats one."""
    if not (referee.may_mend_gos and referee.log.has_gos):
        return []
    referee = referee.fork()
    referee.infer_gos = referee.mends_gos = True
    readings = _best_fit_first(_search(referee))
    return [] if readings[0].violation and not readings[0].keeper.outcome else readings


def _is_legal_only_if_mended(referee: Referee) -> bool:
    return bool(_with_gos_as_asked(referee.fork())[0].violation and with_gos_mended(referee))


def _with_gos_as_asked(referee: Referee) -> list[Referee]:
    log = referee.log
    every_seat_known = referee.knows_every_hand or all(
        entry.seat is not None for entry in log.entries if entry.card
    )
    if every_seat_known:
        return [referee.read_all()]
    if log.has_gos and not referee.infer_gos:
        as_written = referee.fork().read_all()
        return [as_written, *_with_another_winner(referee, as_written)]
    if referee.infer_gos:
        return _best_fit_first(_search(referee))
    as_written = referee.fork().read_all()
    if as_written.violation and not as_written.keeper.outcome:
        return [as_written]
    referee.infer_gos = True
    return [as_written, *(other for other in _search(referee) if other.layers != as_written.layers)]


def _with_another_winner(start: Referee, as_written: Referee) -> list[Referee]:
    """A text that has one go may still leave another out."""
    is_broken = as_written.violation and not as_written.keeper.outcome
    if is_broken or not (start.may_mend_gos and any(start.keeper.board.scores)):
        return []
    start.infer_gos = True
    legal = [each for each in _search(start) if each.keeper.outcome or not each.violation]
    return [each for each in legal if each.keeper.winner != as_written.keeper.winner]


def _best_fit_first(readings: list[Referee]) -> list[Referee]:
    """Those that get furthest, and of them, those that best agree with the marks."""
    return sorted(readings, key=lambda each: (-len(each.layers), each.log.misfit(each.keeper.events)))


def _search(start: Referee) -> list[Referee]:
    """The legal readings, then those in which cards follow a win; or else the one that got furthest."""
    legal, broken = _follow_every_way(start.fork())
    won = [reading for reading in broken if reading.keeper.outcome]
    if won and not start.keeper.outcome:
        # The cards that follow a win still show who could have held the ones before it.
        whole_plays = [reading.layers for reading in _follow_every_way(start.past_any_win())[0]]
        if whole_plays or broken[0] is not won[0]:
            won = [each for each in won if _begins_any(each.layers, whole_plays)]
    return legal + won or broken[:1]


def _begins_any(layers: tuple[int, ...], plays: list[tuple[int, ...]]) -> bool:
    return any(play[: len(layers)] == layers for play in plays)


def _follow_every_way(start: Referee) -> tuple[list[Referee], list[Referee]]:
    """The legal readings, those whose seats alternate for longest first; and the rest, the furthest first."""
    readings, broken = [start], list[Referee]()
    for index in range(len(start.log.entries) + 1):
        tried = [fork for reading in readings for fork in _after_unwritten_gos(reading, index)]
        passed_over = [reading.fork() for reading in readings if _may_repeat_a_go(reading, index)]
        for reading in tried:
            reading.read(index)
        broken[:0] = [reading for reading in tried if reading.violation]
        by_play: dict[Play, Referee] = {}
        for reading in tried + passed_over:
            if not reading.violation:
                by_play.setdefault(reading.play, reading)
        readings = list(by_play.values())
    return readings, broken


def _may_repeat_a_go(referee: Referee, index: int) -> bool:
    """Whether this entry could be a seat that has passed saying so again, while the count goes on."""
    rest = referee.log.entries[index:]
    if not (referee.mends_gos and rest and rest[0].go and referee.play.passed):
        return False
    following = next((card for _, card in rest if card), None)
    return following is None or referee.play.fits(following)


def _after_unwritten_gos(referee: Referee, index: int) -> list[Referee]:
    """One referee for each seat that could lay this entry's card, the fewest gos first."""
    log = referee.log
    if index == len(log.entries) or index in log.count_ends:
        return [referee]
    seat, card = log.entries[index]
    if card is None or seat is not None:
        return [referee]
    if not referee.play.fits(card):
        while referee.may_pass():
            referee.say_go()
        return [referee]
    forks = [referee]
    while forks[-1].may_pass() and not forks[-1].only_closing_go_is_left():
        forks.append(forks[-1].fork())
        forks[-1].say_go()
    return forks
