"""Judges the pins that a profile uses, and finds a free one in place of each bad one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from jackpoint.boards.board import Board
from jackpoint.boards.chips import CHIPS, Level

SENSE, ENABLE = ("battery", "pin"), ("battery", "enable")
_NO_PULL_UP = {
    "buttons": "has no pull-up, so a button on it would press itself",
    "datajack": "has no pull-up, so the plug would seem to come and go",
}


@dataclass(frozen=True)
class Use:
    """One job for one pin. `pulls` is the level that the part holds it at while the chip is in reset."""

    place: tuple[str, ...]
    title: str
    gpio: int
    pulls: Level | None = None

    @property
    def part(self) -> str:
        return self.place[0]


@dataclass(frozen=True)
class Finding:
    use: Use
    refused: bool
    instead: int | None
    message: str


def _refusal(board: Board, use: Use) -> str | None:
    chip, gpio = CHIPS[board.chip], use.gpio
    if gpio not in chip.gpios:
        return f"does not exist on the {chip.title}"
    if gpio in board.panel:
        return None if use.part == "display" else "is wired to the board's own display"
    if reason := chip.reserved.get(gpio) or board.reserved.get(gpio):
        return reason
    if use.place == SENSE:
        return _unfit_to_measure(board, gpio)
    if use.place == ENABLE:
        return None
    if gpio in chip.input_only:
        return f"is input-only and {_NO_PULL_UP.get(use.part, 'cannot drive anything')}"
    if gpio not in board.labels():
        return f"is not on the headers of the {board.title}"
    strap = chip.straps.get(gpio)
    if strap and strap.needs and use.pulls not in (None, strap.needs):
        return f"is a strapping pin that this part would hold {use.pulls}: {strap.effect}"
    return None


def _unfit_to_measure(board: Board, gpio: int) -> str | None:
    chip = CHIPS[board.chip]
    if gpio not in chip.analog:
        return "cannot measure a voltage while Wi-Fi is on"
    if gpio not in board.labels() and not board.measures_on(gpio):
        return f"is not on the headers of the {board.title}"
    strap = chip.straps.get(gpio)
    if strap and strap.needs:
        return f"is a strapping pin that a divider would hold at neither level: {strap.effect}"
    return None


def _caution(board: Board, gpio: int, use: Use | None = None) -> str | None:
    chip = CHIPS[board.chip]
    its_own = use and (use.place == ENABLE or (use.place == SENSE and board.measures_on(gpio)))
    if its_own or gpio in board.vetted or gpio in board.panel:
        return None
    reasons = [f"is a strapping pin: {chip.straps[gpio].effect}"] if gpio in chip.straps else []
    reasons += [table[gpio] for table in (chip.doubtful, board.shared) if gpio in table]
    return "; it also ".join(reasons) or None


def usable(board: Board, use: Use) -> list[int]:
    """The header pins that this job could have, those without a warning first and the boot pin last."""
    boot_pin = CHIPS[board.chip].boot_pin
    allowed = [gpio for gpio in board.labels() if not _refusal(board, replace(use, gpio=gpio))]
    allowed = [gpio for gpio in allowed if gpio not in board.panel]
    return sorted(allowed, key=lambda gpio: (bool(_caution(board, gpio, use)), gpio == boot_pin, gpio))


def for_a_battery(board: Board) -> list[int]:
    """The pins that could measure one, the board's own first."""
    own = [board.battery.pin] if board.battery else []
    return own + [gpio for gpio in usable(board, Use(SENSE, "", 0)) if gpio not in own]


def free(board: Board, uses: Sequence[Use]) -> list[int]:
    """The unused header pins that draw no warning."""
    used = {use.gpio for use in uses}
    anything = Use(("outputs",), "", 0)
    return [gpio for gpio in usable(board, anything) if gpio not in used and not _caution(board, gpio)]


def findings(board: Board, uses: Sequence[Use]) -> list[Finding]:
    """Of two uses of one pin, the later is at fault. No pin is offered twice, so all advice can be taken."""
    faults, holders = [], dict[int, Use]()
    for use in uses:
        holder = holders.setdefault(use.gpio, use)
        refusal = _refusal(board, use) or (None if holder is use else f"is already used for {holder.title}")
        if reason := refusal or _caution(board, use.gpio, use):
            faults.append((use, bool(refusal), reason))
    found, spoken_for = [], set(holders)
    for use, refused, reason in sorted(faults, key=lambda fault: not fault[1]):
        spare = [gpio for gpio in usable(board, use) if gpio not in spoken_for]
        instead = next((gpio for gpio in spare if refused or not _caution(board, gpio)), None)
        if instead is None and use.place == SENSE:
            able = " or ".join(map(board.name_of, for_a_battery(board)))
            remedy = (
                f"No pin that can measure is free; move what is on {able}" if able else "No pin can measure"
            )
        elif instead is None:
            remedy = "No better pin is free"
            remedy += '; jack = "none" under [buttons] frees one' if _has_jack(uses) else ""
        else:
            spoken_for.add(instead)
            remedy = f"Use {board.name_of(instead)}, which is " + (
                "the safest still free" if _caution(board, instead) else "free"
            )
        message = f"{board.name_of(use.gpio)} {reason}. {remedy}."
        found.append(Finding(use, refused, instead, message))
    return found


def _has_jack(uses: Sequence[Use]) -> bool:
    return any(use.place == ("buttons", "jack") for use in uses)
