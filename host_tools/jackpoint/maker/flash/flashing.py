"""Takes a board from whatever is on it to a deck that answers: the steps of `jackpoint flash`."""

import contextlib
import dataclasses
import json
import re
import zlib
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from jackpoint.base import catalogue, names
from jackpoint.base.errors import Problem
from jackpoint.boards import profiles
from jackpoint.boards.chips import CHIPS, OCTAL, Chip, fitted
from jackpoint.boards.profile import Profile
from jackpoint.build import deck_image, firmware, micropython, wording
from jackpoint.build.look import LOGO, WORDING, Look
from jackpoint.maker.connection import bootloader, ports, repl
from jackpoint.maker.flash import backup, images, update
from jackpoint.table import visit
from jackpoint.table.health import Greeting

ASSETS = f"{firmware.HOME}/assets/"
FIRST_BOOT = deck_image.FIRST_BOOT
_BYTECODE = 6
_ANSWER_SECONDS = 20


class Owner(Protocol):
    """Whoever is at the terminal."""

    def step(self, title: str) -> AbstractContextManager[Callable[[int, int], None]]:
        """Shows that something is under way, and gives what to call with how much is done, of how much."""

    def confirm(self, question: str) -> None:
        """Raises Problem for anything but yes."""

    def choose(self, question: str, answers: dict[str, str], option: str) -> str: ...
    def warn(self, warning: str) -> None: ...


@dataclass(frozen=True)
class Wishes:
    """Whatever is None stays as the deck has it."""

    profile: Profile | None = None
    logo: bytes | None = None
    wording: str | None = None
    name: str | None = None
    image: Path | None = None
    erase: bool = False
    restore: Mapping[str, bytes] = field(default_factory=dict)


@dataclass
class Report:
    port: str
    chip: str = ""
    board: str = ""
    micropython_installed: bool = False
    backup: str | None = None
    written: int = 0
    removed: int = 0
    bytes_sent: int = 0
    deck: str = ""
    version: str = ""
    first_boot: bool = False


def _too_old(version: tuple[int, ...], bytecode: int = _BYTECODE) -> str:
    if version < tuple(map(int, micropython.VERSION.split("."))) or bytecode != _BYTECODE:
        return f"it has MicroPython {'.'.join(map(str, version))}, and needs {micropython.VERSION}"
    return ""


def unfit(system: repl.System) -> str:
    """Why this MicroPython has to be replaced, if it has."""
    if reason := _too_old(system.version, system.bytecode):
        return reason
    return "" if system.littlefs else "its files are on FAT, which does not survive a power cut"


def chip_named(name: str) -> Chip:
    """MicroPython may add the package to the name, as in ESP32-PICO-D4."""
    family = re.match(r"ESP32(-?[CHPS]\d+)?", name, re.IGNORECASE)
    if not family or names.key(family[0]) not in CHIPS:
        known = ", ".join(chip.title for chip in CHIPS.values())
        raise Problem(f"this board's chip is {name or 'unknown'}, and Jackpoint runs on these: {known}")
    return CHIPS[names.key(family[0])]


class Flashing:
    def __init__(self, port: str, wishes: Wishes, owner: Owner) -> None:
        self.wishes = wishes
        self.owner = owner
        self.report = Report(port)
        self._others = set(ports.plugged_in()) - {port}
        self._wiring: dict[str, Any] = {}
        self._look = Look()
        self._saved: dict[str, bytes] = {}

    def run(self) -> Report:
        if trouble := ports.trouble(self.report.port):
            raise Problem(trouble)
        with self.owner.step("Building the firmware"):
            firmware.release()
        if reason := self._update_in_place():
            self._replace_micropython(reason)
        self._shake_hands()
        return self.report

    def _update_in_place(self) -> str:
        """Gives the reason if MicroPython has to be installed instead."""
        with contextlib.ExitStack() as stack:
            try:
                with self.owner.step("Looking at the board"):
                    board = stack.enter_context(repl.opened(self.report.port))
                    system, present = board.system(), update.survey(board)
            except repl.NoPrompt:
                with self.owner.step("Detecting the chip"):
                    chip = bootloader.detect(self.report.port)
                self._decide(chip_named(chip))
                return "it has no MicroPython that answers, so nothing could be copied off it"
            self._remember(board, present)
            self._decide(chip_named(system.chip))
            with self.owner.step("Copying saved runs off") as progress:
                folder = backup.take(board, present, catalogue.HOME / "backups" / system.identity, progress)
            self.report.backup = str(folder) if folder else None
            kept = f"; its files have been copied to {folder}" if folder else ""
            asked = "you asked for that" if self.wishes.erase else ""
            if reason := unfit(system) or asked:
                self._saved = backup.saved_data(folder) if folder else {}
                return reason + kept
            if self.wishes.image:
                self.owner.warn("The board's MicroPython will do, so --image was not used. --erase uses it.")
            if self._chip.image.endswith(OCTAL) and "Octal" not in system.machine:
                self.owner.warn(
                    "The board's MicroPython cannot use its octal PSRAM. --erase installs one that can."
                )
            if ASSETS + "board.json" not in present:
                if backup.has_own_boot(board, present):
                    self.owner.warn(
                        "The board's boot.py stays, and runs before the deck. --erase removes it."
                    )
                if "main.py" in present:
                    self.owner.confirm(f"The board runs another program{kept}. Replace its main.py?")
            self._copy(board, present)
        return ""

    def _remember(self, board: repl.Repl, present: Mapping[str, str]) -> None:
        held = [name for name in ("board.json", LOGO, WORDING) if ASSETS + name in present]
        assets = {name: board.read(ASSETS + name) for name in held}
        with contextlib.suppress(ValueError):  # damaged, so the owner is asked again
            self._wiring = json.loads(assets.get("board.json", b""))
        self._look = Look(assets.get(LOGO, b""), assets.get(WORDING, b"").decode())

    def _decide(self, chip: Chip) -> None:
        """Every question about what to build comes before anything is changed."""
        profile, wishes = self.wishes.profile, self.wishes
        if not profile and not self._wiring:
            fitting = profiles.for_chip(chip.id)
            titles = {name: known.board.title for name, known in fitting.items()}
            profile = fitting[self.owner.choose(f"Which {chip.title} board is it?", titles, "--board")]
        if profile:
            if profile.chip.id != chip.id:
                raise Problem(
                    f"{profile.base} is for the {profile.chip.title}, and this chip is an {chip.title}. "
                    f"Its boards are: {', '.join(profiles.for_chip(chip.id))}"
                )
            for warning in profile.warnings():
                self.owner.warn(warning)
            self._wiring = profile.board_json()
        self._look = Look(
            self._look.logo if wishes.logo is None else wishes.logo,
            self._look.wording if wishes.wording is None else wishes.wording,
        )
        for mistake in wording.parse(self._look.wording, "Left out").mistakes if self._look.wording else ():
            self.owner.warn(mistake)
        base = profiles.built_in().get(self._wiring.get("board", ""))  # if its board.json does not say
        self._chip = fitted(chip, self._wiring.get("octal_psram", bool(base and base.board.octal_psram)))
        self.report.chip, self.report.board = chip.title, self._wiring.get("board", "")

    def _micropython(self) -> bytes:
        with self.owner.step("Getting MicroPython") as progress:
            if not self.wishes.image:
                return images.official(self._chip, progress)
            image = images.read(self.wishes.image, self._chip)
        if (version := images.version(image)) and (reason := _too_old(version)):
            raise Problem(f"that image will not do: {reason}. Nothing was changed.")
        for warning in images.warnings(image, self._chip):
            self.owner.warn(warning)
        return image

    def _replace_micropython(self, reason: str) -> None:
        report, chip, files = self.report, self._chip, self._files({})
        image = deck_image.combine(chip, self._micropython(), files)
        self.owner.confirm(f"The {chip.title} on {report.port} must be erased: {reason}. Erase it?")
        try:
            with self.owner.step("Erasing, and writing MicroPython and the firmware") as progress:
                report.port = ports.after_restart(report.port, self._others)
                bootloader.install(report.port, 0, image, progress)
        except Problem as problem:
            if self._saved:
                raise Problem(
                    f"{problem} To put the saved runs back, add: --restore {report.backup}"
                ) from problem
            raise
        report.micropython_installed, report.first_boot = True, FIRST_BOOT in files
        report.written, report.bytes_sent = len(files), len(zlib.compress(image))  # as esptool sends it

    def _files(self, present: Mapping[str, str]) -> dict[str, bytes]:
        files = firmware.image(self._wiring, self._look) | self._saved | dict(self.wishes.restore)
        if not any(
            path.startswith((backup.SAVED, ASSETS)) for path in [*present, *self._saved, *self.wishes.restore]
        ):
            files[FIRST_BOOT] = b""
        if self.wishes.name is not None:
            files[deck_image.NAME] = self.wishes.name.encode()
        return files

    def _copy(self, board: repl.Repl, present: Mapping[str, str]) -> None:
        files = self._files(present)
        with self.owner.step("Copying the firmware") as progress:
            changes = update.apply(board, present, files, progress)
        first_boot = FIRST_BOOT in files or FIRST_BOOT in present
        self.report = dataclasses.replace(self.report, **dataclasses.asdict(changes), first_boot=first_boot)

    def _greet(self) -> Greeting:
        """An S3 that is slow to boot may take away even a port that seemed to have come to stay."""
        report = self.report
        report.port = ports.after_restart(report.port, self._others)
        try:
            return visit.greet(report.port, _ANSWER_SECONDS)
        except Problem:
            if not ports.trouble(report.port) and not ports.is_on_the_chip(report.port):
                raise
        report.port = ports.after_restart(report.port, self._others)
        return visit.greet(report.port, _ANSWER_SECONDS)

    def _shake_hands(self) -> None:
        report = self.report
        with self.owner.step("Waiting for the deck to answer"):
            try:
                greeting = self._greet()
            except Problem as problem:
                raise Problem(
                    f"the firmware is on the board, but it has not answered: {problem}"
                    " Press RESET or replug it, and if it stays dark run `jackpoint doctor`."
                ) from problem
        if greeting.version != firmware.release():
            raise Problem(
                f"the deck answers as {greeting.version}, not {firmware.release()}. Run this again."
            )
        report.deck, report.version = greeting.name or greeting.deck, greeting.version
        for warning in greeting.warnings:
            self.owner.warn(warning)
