"""Declares the boards and words that a deck is designed from, its preview, and the work on a board."""

from typing import Any, Literal

from jackpoint.console.responses.typed import Shape


class HeaderPin(Shape):
    gpio: int
    title: str
    """With the label that is printed on the board."""


class BatteryPin(HeaderPin):
    divider: float
    """That of the board's own circuit, or else of two equal resistors."""


class OfferedBoard(Shape):
    name: str
    title: str
    display_on_board: bool
    pins: list[HeaderPin]
    """Those on its headers that a part can have, the safest first."""
    battery_pins: list[BatteryPin]
    """Those that can measure a battery, its own circuit first."""
    profile: dict[str, Any]
    """Free-form: the tables of its usual profile."""


class DeckText(Shape):
    key: str
    text: str
    """The line that is shown, and then any help."""


class FoundTexts(Shape):
    texts: list[DeckText]
    more: int
    """How many others match."""


class Logo(Shape):
    logo: str
    """In Base64, eight pages of 128 columns."""


class ReadDesign(Shape):
    profile: dict[str, Any]
    """Free-form: its tables, or none if the file is a wording."""
    wording: dict[str, str] | None
    """The texts that it changes, unless it is a board profile."""
    name: str | None
    """Only a saved design has this and `logo`. Each is empty if the design has none."""
    logo: str | None


class PreviewScreen(Shape):
    title: str
    pixels: str
    """In Base64, eight pages of 128 columns."""


class DesignPreview(Shape):
    mistakes: list[str]
    """Each starts with its place, such as `buttons.ok: `. A design that has one is not flashed."""
    warnings: list[str]
    wiring: str
    """The diagram, as SVG. It is empty if the profile has a mistake."""
    screens: list[PreviewScreen]
    design_file: str
    """All of it as TOML, for `/api/build/read`. It is empty if there is a mistake."""
    profile_file: str
    """The TOML for `jackpoint flash --board`."""
    wording_file: str
    """The TOML for `jackpoint flash --text`."""


class BoardPort(Shape):
    device: str
    title: str
    """The deck that is on it, or else its USB chip."""


class DoctorsFinding(Shape):
    check: str
    verdict: Literal["ok", "warning", "fault"]
    cause: str
    fix: str


class FlashQuestion(Shape):
    text: str
    revision: str


class BoardJob(Shape):
    kind: Literal["flash", "doctor"]
    port: str
    running: bool
    steps: list[str]
    """Those that it has begun."""
    progress: float | None
    """Of the last step, from 0 to 1, if that can be told."""
    question: FlashQuestion | None
    """It waits for `/api/build/answer`."""
    warnings: list[str]
    findings: list[DoctorsFinding]
    result: str
    error: str


class Workbench(Shape):
    ports: list[BoardPort]
    job: BoardJob | None
    """The latest since the console started."""
