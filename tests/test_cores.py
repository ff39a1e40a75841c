import os
import subprocess
import sys

from cribbage.cores import usable_cores


def test_only_the_cores_that_we_may_run_on_count(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0}, raising=False)
    assert usable_cores() == 1


def test_scoring_a_hand_does_not_wait_for_loky():
    script = """
import sys
from cribbage.cli import main
main("score 5H 5C 5S JD 5D".split(), standalone_mode=False)
print("loky" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).endswith("Total: 29\nFalse\n")
