"""Writes a run for each scene in the release's rule tests, and in `rare`. It runs on the release alone.

    scenes.py FILE

Those tests arrange what chance seldom does. The player starts from their state, repeats their commands and
dice, and then plays on.
"""

import json
import sys
from pathlib import Path

import pytest
import rare

from tests.support.rules_server import Server

STEPS = 10


class Recorder:
    def __init__(self):
        self.scenes, self.test, self.loads = [], "", 0

    def pytest_runtest_setup(self, item):
        self.test, self.loads = item.nodeid, 0

    def note(self, server, name, arguments, reply):
        if name == "load":
            game, sections, snapshot = arguments
            self.loads += 1
            scene = {"game": game, "seed": f"{self.test} {self.loads}", "steps": STEPS}
            server.scene = scene | {"scenarios": [sections], "snapshot": snapshot, "script": []}
            self.scenes.append(server.scene)
        elif name == "choices":
            server.scene["script"].append([[arguments[0], *arguments[1]], None])
        elif name in ("apply", "replay"):
            faces = [] if "refused" in reply else list(server.state.dice.faces)
            server.scene["script"].append([arguments[0], faces])


def main(path):
    recorder, answer = Recorder(), Server.answer

    def overheard(server, line):
        reply = answer(server, line)
        name, *arguments = json.loads(line)
        recorder.note(server, name, arguments, json.loads(reply))
        return reply

    Server.answer = overheard
    failed = pytest.main(["-q", "tests/rules", "-k", "cpython"], plugins=[recorder])
    for scene in rare.SCENES:
        recorder.test, recorder.loads = scene.__name__, 0
        scene()
    Path(path).write_text(json.dumps([scene for scene in recorder.scenes if scene["script"]]))
    return failed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
