"""The ways to read a log that does not say who laid each card.

A go can come only above 21, and a seat that says one may never lay a card that would have fitted. So the
readings are few even with four players, and no log has more than sixteen cards to share out.
"""

from cribbage.rules.logs.referee import Referee


def readings_of(referee: Referee) -> list[Referee]:
    """The reading to answer with, then any other legal ones. Only the first may have a violation."""
    log = referee.log
    every_seat_known = referee.hands or all(entry.seat is not None for entry in log.entries if entry.card)
    if every_seat_known or (log.has_gos and not referee.infer_gos):
        return [referee.read_all()]
    if referee.infer_gos:
        return sorted(_search(referee), key=lambda reading: len(log.miscounts(reading.keeper.events)))
    as_written = referee.fork().read_all()
    if as_written.violation:
        return [as_written]
    referee.infer_gos = True
    return [as_written, *_search(referee)[1:]]  # the search finds the one as written first


def _search(start: Referee) -> list[Referee]:
    """Every legal reading, those whose seats alternate for longest first; or the one that got furthest."""
    readings = [start]
    for index in range(len(start.log.entries) + 1):
        tried = [fork for reading in readings for fork in _after_unwritten_gos(reading, index)]
        for reading in tried:
            reading.read(index)
        readings = [reading for reading in tried if not reading.violation]
        if not readings:
            return tried[:1]
    return readings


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
