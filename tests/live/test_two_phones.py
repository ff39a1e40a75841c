import re
import subprocess
import sys

from tests.helpers import ROOT


def test_two_phones_play_to_the_same_end(server):
    command = [sys.executable, "-S", ROOT / "examples/two_phones.py", server.url]  # -S hides every package
    printed = subprocess.check_output(command, text=True, timeout=120)
    seats, outcomes, scores = zip(*re.findall(r"Seat (\d) (\w+), .*(\[.*\])", printed), strict=True)
    assert seats == ("0", "1")
    assert sorted(outcomes) == ["loses", "wins"]
    assert scores[0] == scores[1]
