"""Assembles the board that `jackpoint rig` offers: a deck, its prompt, its optional parts and a radio."""

import contextlib
import json
import sys
from pathlib import Path
from typing import Any

from jackpoint.boards import profiles
from jackpoint.boards.profile import Profile
from jackpoint.build import firmware
from jackpoint.build.look import LOGO, WORDING, Look
from jackpoint.rig.flash import Flash
from jackpoint.rig.prompt import PromptRig
from jackpoint.rig.wireless import AccessPoint, WirelessRig

NETWORK = "Practice"


class PracticeBoard(PromptRig, WirelessRig):
    def __init__(self, folder: Path, profile: Profile | None = None, **options: Any) -> None:
        """It gets the present firmware. As in an update, the pins and the look in `folder` stay."""
        held = Flash(path).files() if (path := folder / "flash.img").exists() else {}
        logo, wording, saved = (
            held.get(f"/{firmware.HOME}/assets/{name}", b"") for name in (LOGO, WORDING, "board.json")
        )
        wiring = (profile or profiles.load(profiles.DEFAULT)).board_json()
        if not profile:
            with contextlib.suppress(ValueError):
                wiring = json.loads(saved)
        self.chip = (profile or profiles.load(wiring.get("board", profiles.DEFAULT))).chip
        psram = " with Octal-SPIRAM" * wiring.get("octal_psram", False)
        self.machine = f"Practice board{psram} with {self.chip.id.upper()}"
        files = firmware.image(wiring, Look(logo, wording.decode()))
        super().__init__(
            folder, board=wiring, files=files, networks=[AccessPoint(NETWORK.encode())], **options
        )
        self.processor.fastest_mhz = self.chip.fastest_mhz
        # Its serial port has the same number as a deck's Wi-Fi port. Only Linux has more loopback addresses.
        self.host = 2 if sys.platform == "linux" else 1
