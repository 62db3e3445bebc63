"""A program for other hardware prints what it did on the release. Never edit it, or its log."""

import runpy
import sys

from tests.released import release


def test_the_decks_public_classes_and_their_attributes_do_what_they_did(tmp_path, monkeypatch, capsys):
    program = release.HERE / "on_release" / "other_hardware.py"
    monkeypatch.setattr(sys, "argv", [program.name, str(tmp_path)])
    runpy.run_path(str(program))
    assert capsys.readouterr().out == (release.HERE / "other_hardware.log").read_text()
