"""Runs some lines on a board that holds the firmware, in place of main.py."""

from jackpoint.build import firmware
from jackpoint.rig.rig import Rig

_AROUND = """
import os, sys, time
os.chdir("/jackpoint")
from jackpoint_deck.board import importer
from jackpoint_rules import loader
importer.install()
def say(*words):
    sys.stdout.write((" ".join(map(str, words)) + "\\n").encode())
{}
say("done")
while True:
    time.sleep_ms(100)
"""


def said(folder, program, kind=Rig, **options):
    """The lines that it gives to `say`."""
    files = firmware.image() | {"main.py": _AROUND.format(program).encode()}
    with kind(folder, files=files, **options) as rig:
        output = b""
        while not output.endswith(b"done\n"):
            rig.run(100)
            output += rig.transfer(b"")
        return output.decode().splitlines()[:-1]
