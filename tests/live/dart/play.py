"""Runs `game.dart` against a server of its own. Give it the generated package, with its dependencies got."""

import subprocess
import sys
from pathlib import Path

from cryptography.fernet import Fernet

from tests.server import Server

if __name__ == "__main__":
    packages = Path(sys.argv[1], ".dart_tool/package_config.json")
    dart = ["dart", "--enable-asserts", f"--packages={packages}", Path(__file__).with_name("game.dart")]
    with Server(CRIBBAGE_SEAL_KEYS=Fernet.generate_key().decode()) as server:
        subprocess.run([*dart, server.url], check=True)
