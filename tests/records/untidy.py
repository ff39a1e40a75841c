"""What happens to a text on its way through a forum."""

import re

PROSE = [
    "That",
    "Thanks!",
    "I was lucky: it's anyone's game, as I see it.",
    "Cheers",
    "Great deal",
    "Dad",
    "---",
    "```",
    "",
    "Ah",
    "Any thoughts?",
]
WITH_CARDS = [
    "I nearly threw 9-K instead.",
    "Why not lead the 4?",
    "Was 5♥ a mistake?",
    "It was 50-50 by then.",
]
MARGINS = ["", "> ", ">> ", "- ", "* ", "\t", "## "]


def untidied(text, rng, remarks=True):
    """The text, and the numbers of the lines with cards that were added to it."""
    dash, space = rng.choice("-\u2013\u2014\u2212"), rng.choice([" ", "\u00a0", "\t", "  "])
    case, margin = rng.choice([str, str.lower, str.upper]), rng.choice(MARGINS)
    lines, with_cards = [], []
    for line in text.splitlines():
        line = re.sub(r"\bT(?=[CDHS]?\b)", rng.choice(["T", "10"]), line)
        line = case(line.replace("-", dash).replace(" ", space))
        lines.append(margin + (rng.choice(["{}", "**{}**", "`{}`"]).format(line) if line else ""))
        if remarks and rng.random() < 0.3:
            lines.append(rng.choice(PROSE))
        if remarks and rng.random() < 0.2:
            lines.append(rng.choice(WITH_CARDS))
            with_cards.append(len(lines))
    return "\ufeff" + rng.choice(["\n", "\r\n"]).join(lines), with_cards
