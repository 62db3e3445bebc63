"""What the deck shows is no part of any file's format."""

import json
import subprocess
import sys
from pathlib import Path


def read_all(*flags):
    command = [sys.executable, "-m", "tests.formats.read_all", *flags]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert not done.returncode, done.stderr
    return json.loads(done.stdout)


def test_files_and_campaigns_read_the_same_when_every_word_is_reworded():
    usual, reworded = read_all(), read_all("--reworded")
    assert reworded["shown"] != usual["shown"]
    assert reworded["read"] == usual["read"]
