"""The plainer builds that the firmware is measured beside, as files for the rig's flash."""

from pathlib import Path

from jackpoint.build import bundle, firmware

SOURCE_HEAP_KB = 160
"""More than a board has, since compiling takes it."""

_UNMEASURED = {"sr6", "sinless", "savage", "kit"}
_CANVAS = Path("jackpoint_deck/canvas.py")
_REDRAW = """
def look(canvas, look=Canvas.look):
    look(canvas)
    canvas.dirty = canvas.dirty and 0xFF
Canvas.look = look
"""


def _with_code(code):
    """Only SR3 is measured. At a block of flash for each module, all four games would not fit."""
    code = {path: data for path, data in code.items() if not _UNMEASURED & set(Path(path).parts)}
    rest = {path: data for path, data in firmware.image().items() if not path.endswith((".mpy", bundle.NAME))}
    return rest | {f"{firmware.HOME}/{path}": data for path, data in code.items()}


def full_frames():
    """Any change sends all eight pages."""
    canvas = firmware.bytecode(firmware.lowered()[_CANVAS] + _REDRAW, _CANVAS.stem)
    return _with_code(firmware.modules() | {_CANVAS.with_suffix(".mpy").as_posix(): canvas})


def from_source():
    """The board compiles each module itself. Typing is gone and constants are inlined, as in the bytecode."""
    return _with_code({path.as_posix(): text.encode() for path, text in firmware.lowered().items()})
