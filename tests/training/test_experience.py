"""The shipped tables of the play-outs are what the code now builds. If not, run `make tables`."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import cribbage
from cribbage.rules.variants import EVERY_PRESET
from cribbage.strategy.expert.playouts.experience import SHIPPED, experience_of, path_for
from cribbage.strategy.expert.tables import has_tables
from tests.helpers import ROOT
from training.experience.build import DEALS, habits_for
from training.experience.pegging import pegging_of
from training.experience.self_play import play_deal

TABLES = {path_for(rules): rules for rules in reversed(EVERY_PRESET) if not has_tables(rules)}

at_every_table = pytest.mark.parametrize("rules", TABLES.values(), ids=[path.stem for path in TABLES])


def test_every_preset_has_a_small_file():
    assert set(SHIPPED.iterdir()) == set(TABLES)
    assert max(path.stat().st_size for path in TABLES) < 300_000


@at_every_table
def test_a_sample_of_the_self_play(rules):
    shipped = experience_of(rules)
    played = [play_deal(rules, shipped, f"tables/{number}") for number in range(5)]
    np.testing.assert_array_equal(played, shipped.scored[:5])


@pytest.mark.slow
@at_every_table
def test_the_habits_and_a_sample_of_the_pegging(rules):
    shipped, habits = experience_of(rules), habits_for(rules, "tables", DEALS)
    for name in ("kept", "rank_kept", "crib", "flush_liking"):
        np.testing.assert_allclose(getattr(habits, name), getattr(shipped, name), err_msg=name)
    for keep in (40, 400):
        np.testing.assert_allclose(pegging_of(rules, habits.keeps, keep), shipped.pegging[:, keep], atol=1)


@pytest.mark.slow
def test_one_command_teaches_a_new_preset_to_play_for_the_win(tmp_path):
    def python(*arguments):
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path)

    shutil.copytree(ROOT / "training", tmp_path / "training")
    shutil.copytree(Path(cribbage.__file__).parent, tmp_path / "cribbage")
    presets = tmp_path / "cribbage/rules/variants.py"
    preset = '"small": {2: _to((61,), Rules("small", thrown=1, kept=3, crib_size=3))},'
    presets.write_text(presets.read_text().replace("_PRESETS = {", "_PRESETS = {" + preset))
    python("-m", "training", "build-tables", "--variant", "small", "--deals", "100")
    asked = "throw 2C 2D 5H KS --variant small --their-crib --own-score 59 --opponent-score 52 --json"
    answer = python("-c", "from cribbage.cli import main; main()", *asked.split())
    best = json.loads(answer)["options"][0]
    assert (best["hand"]["min"] >= 2, best["win_probability"] > 0.95) == (True, True)
