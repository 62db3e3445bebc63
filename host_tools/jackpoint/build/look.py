"""Prepares a maker's logo and wording. The deck keeps both as given, so that an update keeps them."""

import dataclasses
import io
import re
import warnings
from collections.abc import Callable, Mapping
from pathlib import Path

from PIL import Image, ImageOps

from jackpoint.base import catalogue
from jackpoint.base.errors import Problem
from jackpoint.build import accents, assets, wording

LOGO, WORDING = "logo", "wording.toml"
_LONGEST_BANNER = 18
_SIZE = (128, 64)
_MOST_PIXELS = 4096 * 4096


@dataclasses.dataclass(frozen=True)
class Look:
    logo: bytes = b""
    """Eight pages of 128 columns."""
    wording: str = ""
    """The maker's TOML. Lines that do not fit this version's words are passed over."""

    def assets(self, four_buttons: bool) -> dict[str, bytes]:
        """Those that differ from a standard deck's."""
        found = {LOGO: self.logo, WORDING: self.wording.encode()}
        if self.wording or four_buttons:
            changed = wording.parse(self.wording, WORDING).changes if self.wording else {}
            found["font"], encode = accents.fitted(assets.font(), "".join(changed.values()))
            for ruleset in catalogue.rulesets():
                words = {
                    number: _reworded(word, changed, encode, four_buttons)
                    for number, word in catalogue.words(ruleset).items()
                }
                found[ruleset] = catalogue.text_file(words)
        return {name: contents for name, contents in found.items() if contents}


def _reworded(
    word: catalogue.Word,
    changed: Mapping[tuple[str, str], str],
    encode: Callable[[str], str],
    four_buttons: bool,
) -> catalogue.Word:
    """A text that is changed without its plain wording is shown in place of that, and of a verb's banner."""
    text = encode(changed.get((word.module, word.name), word.text))
    plain, banner = word.looks.plain, word.looks.banner
    if (line := text.partition("\n")[0]) != word.text.partition("\n")[0]:
        is_short = len(line) <= _LONGEST_BANNER and "{" not in line
        plain, banner = "", "" if not word.looks.card else line.rstrip(".") if is_short else banner
    looks = dataclasses.replace(
        word.looks,
        plain=encode(changed.get((word.module, word.name + wording.PLAIN), plain)).replace("\n", " "),
        banner=encode(changed.get((word.module, word.name + wording.BANNER), banner)).replace("\n", " "),
    )
    return dataclasses.replace(word, text=_without_jack(text) if four_buttons else text, looks=looks)


def _without_jack(text: str) -> str:
    """The button, and not a phrase such as JACK OUT. After a comma it is in the first boot's list."""
    return re.sub(r"\bJACK\b(?! [A-Z]{2})", "BACK", text.replace(",JACK", ",Hold BACK"))


def read_logo(path: Path) -> bytes:
    return _logo(path, str(path), None)


def uploaded_logo(data: bytes, filename: str) -> bytes:
    """Only the everyday formats are tried, since Pillow reads some others by running a program."""
    return _logo(io.BytesIO(data), filename, ("PNG", "JPEG", "GIF", "BMP", "WEBP"))


def _logo(file: Path | io.BytesIO, path: str, formats: tuple[str, ...] | None) -> bytes:
    """Light pixels are lit, unless most are light: a drawing on white paper is lit where its ink is."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=formats) as opened:
            if opened.width * opened.height > _MOST_PIXELS:
                raise Image.DecompressionBombError
            picture = ImageOps.exif_transpose(opened).convert("RGBA")
    except Image.DecompressionBombError as error:
        raise Problem(f"{path}: larger than the limit of 4096 by 4096 pixels") from error
    except (OSError, SyntaxError, ValueError) as error:
        unread = f"not a whole PNG picture{', nor a JPEG, GIF, BMP or WebP' * bool(formats)}"
        raise Problem(f"{path}: {getattr(error, 'strerror', None) or unread}") from error
    shade = _lit_parts(picture)
    if shade.width > _SIZE[0] or shade.height > _SIZE[1]:
        shade = ImageOps.contain(shade, _SIZE, Image.Resampling.LANCZOS)
    panel = Image.new("L", _SIZE)
    panel.paste(shade, ((_SIZE[0] - shade.width) // 2, (_SIZE[1] - shade.height) // 2))
    levels = panel.tobytes()
    logo = bytes(
        sum((levels[(8 * page + bit) * 128 + x] >= 128) << bit for bit in range(8))
        for page in range(8)
        for x in range(128)
    )
    if not any(logo):
        raise Problem(
            f"{path}: nothing of it would show at 128 by 64; it needs bolder shapes or more contrast"
        )
    return logo


def _lit_parts(picture: Image.Image) -> Image.Image:
    alpha = picture.getchannel("A")
    if any(alpha.histogram()[:128]):
        on_black = Image.composite(picture.convert("L"), Image.new("L", picture.size), alpha)
        return on_black if any(on_black.histogram()[128:]) else alpha
    shade = ImageOps.autocontrast(picture.convert("L"))
    return ImageOps.invert(shade) if 2 * sum(shade.histogram()[128:]) > shade.width * shade.height else shade
