"""Puts every golden screen of all four games on one sheet, to be looked at together."""

from PIL import Image, ImageDraw

from tests.support.golden import FOLDER

_ACROSS, _SCALE, _MARGIN, _CAPTION = 8, 2, 8, 14


def draw(path):
    shots = sorted(FOLDER.glob("*/*.png"), key=lambda shot: (shot.parent.name != "kinds", shot))
    width, height = 128 * _SCALE + _MARGIN, 64 * _SCALE + _MARGIN + _CAPTION
    sheet = Image.new("RGB", (_ACROSS * width, -(-len(shots) // _ACROSS) * height), (34, 36, 42))
    for number, shot in enumerate(shots):
        x, y = number % _ACROSS * width + _MARGIN // 2, number // _ACROSS * height + _MARGIN // 2
        with Image.open(shot) as screen:
            sheet.paste(screen.resize((128 * _SCALE, 64 * _SCALE), Image.Resampling.NEAREST), (x, y))
        ImageDraw.Draw(sheet).text(
            (x, y + 64 * _SCALE + 1), f"{shot.parent.name}: {shot.stem}", (170, 175, 185)
        )
    sheet.quantize(32).save(path, optimize=True)
