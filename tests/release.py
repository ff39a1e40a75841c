"""A release, taken from git history, to run beside the working tree."""

import importlib
import subprocess
import sys

from tests.helpers import ROOT

RELEASES = ("199468a", "4e9bae0", "7884610", "cc3a068")
RELEASE = RELEASES[-1]


class NoHistory(Exception):
    pass


def unpack(folder, release=RELEASE):
    archive = subprocess.run(["git", "archive", release], cwd=ROOT, capture_output=True)
    if archive.returncode:
        raise NoHistory(f"release {release} is not in this clone's history: run `git fetch --unshallow`")
    subprocess.run(["tar", "x"], input=archive.stdout, cwd=folder, check=True)


def import_from(folder, *names):
    """Modules of the unpacked release, though its package has the same name as ours."""

    def set_aside():
        return {name: sys.modules.pop(name) for name in list(sys.modules) if name.split(".")[0] == "cribbage"}

    ours = set_aside()
    sys.path.insert(0, f"{folder}/service")
    try:
        return [importlib.import_module(f"cribbage.{name}") for name in names]
    finally:
        sys.path.pop(0)
        set_aside()
        sys.modules.update(ours)
