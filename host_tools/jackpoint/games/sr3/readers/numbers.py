"""Reads whole numbers as spreadsheets and other programs write them."""

import re
from decimal import Decimal

_SCIENTIFIC = re.compile(r"(?<![\w.])(?:\d\.\d{1,15}|(?<!,)\d)E\+0?\d(?!\w)", re.I)
_DECIMAL = re.compile(r"\+?\d{1,9}(?:[.,]\d{1,15})?(?:E[+-]?0?\d)?", re.I)
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[, '\u2019]\d{3})+(?:\.0+)?")


def plain(text: str) -> str:
    """ "11" for "1.1E+01", "11.0" or "11,00", and "1200" for "1,200". Anything else stays as it is."""
    number = text.strip().removeprefix("'")
    if _GROUPED.fullmatch(number):
        return re.sub(r"\.0+$|\D", "", number)
    # "1.000" is one or a thousand, depending on the country.
    if _DECIMAL.fullmatch(number) and not re.fullmatch(r"\d{1,3}\.\d{3}", number):
        value = Decimal(number.replace(",", "."))
        return str(int(value)) if value == int(value) else text
    return text


def unscientific(line: str) -> str:
    return _SCIENTIFIC.sub(lambda number: plain(number[0]), line)
