"""Tells the headings and labels that say what follows from those that could be a host's name."""

import re

from jackpoint.base import names

_RATINGS = (
    "stats statistics stat statblock statline rating ratings rated acifs code value color colour subsystem"
)
_RATINGS += " subsystems numbers difficulty sec sv access index"
_SHEAF = "sheaf sheaves trigger triggers step steps tally event events ic ice countermeasures"
_PROSE = "overview details summary profile description note notes background mechanics crunch rules specs"
_PROSE += " specifications info information defenses defences type class"
_EITHER = "host system security matrix the and of a sr style game block line table list result level gm base"
_EITHER += " control files slave intrusion blue green orange red easy average hard normal c i f s sheet main"
_COLOURS = ("blue", "green", "orange", "red")
_TELLING = {*_RATINGS.split(), *_SHEAF.split(), *_PROSE.split()}
_GRADE = re.compile(
    r"(?:\W*\b(?:blue|green|orange|red|easy|average|hard|normal|host|system|difficulty|intrusion)\b)+\W*",
    re.I,
)
_VAGUE = re.compile(r"(?:the)?(?:matrix|host|system)?(?:host|system|security|matrix)")
_SECTIONS = {
    "paydata": r"(?:random)?paydata(?:files|points|list)?",
    "file": r"(?:notable|key|known|important|stored)?(?:(?:data)?files?|data|datastores?)"
    r"(?:(?:and)?paydata|list)?",
    "device": r"(?:slaved?|remote|connected|controlled)?(?:devices?|slaves?|slave(?:d?systems|nodes))",
    "link": r"links?(?:to)?|linked(?:to|hosts|systems)|connect(?:ions?|sto|edto|edhosts|edsystems)"
    r"|leadsto|exits?|sans?",
    "always": r"(?:ic)?(?:(?:always|constantly|permanently)(?:running|loaded|active|on|present|up)?"
    r"|constant|resident|permanent|standing|(?:on|at)(?:entry|arrival|log[io]n)|running|preloaded)(?:ice?)?",
    "surprise": r"(?:nasty)?surprises?|(?:system)?tricks?",
    "note": r"(?:gm)?notes?",
    "description": r"description|sculpt(?:ing|ure)?|metaphor|appearance",
    "name": r"(?:host|system)?name|host|system",
}


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", text.lower()))


def section(label: str) -> str | None:
    """What is listed under it: one of `_SECTIONS`, or the "sheaf"."""
    label = re.sub(r"\([^()]*\)", "", label)
    if len(label) > 60:
        return None
    found = next(
        (kind for kind, pattern in _SECTIONS.items() if re.fullmatch(pattern, names.key(label))), None
    )
    words = _words(label)
    is_sheaf = is_caption(label) and not words.isdisjoint(_SHEAF.split()) and not re.search(r"\d", label)
    return found or ("sheaf" if is_sheaf or "sheaf" in words else None)


def is_grade(text: str) -> bool:
    """Such as "Orange Average". "Red Host" may well be what the GM calls one."""
    words = _words(text)
    return bool(_GRADE.fullmatch(text[:80])) and (
        len(words) == 1 or not words <= {"host", "system", *_COLOURS}
    )


def is_caption(text: str) -> bool:
    """Such as "Host Stats" or "ACIFS", which is never a name."""
    words = _words(text)
    if is_grade(text) and not words <= {"host", "system"}:
        return True
    return bool(words & _TELLING) and words <= _TELLING.union(_EITHER.split())


def is_vague(text: str) -> bool:
    """Such as "System", which is a name only for want of a better one."""
    return bool(_VAGUE.fullmatch(names.key(text)))


def is_label(text: str) -> bool:
    """Whether the words before a rating only say what it is."""
    return not _words(text) or is_caption(text) or is_vague(text)
