"""Parts what happens at a step from what the GM says about it, as in "Probe-5 asks for a ticket stub".

Among other words, only rated IC and an alert that is called one count. They may have an epithet before them.
What follows them in the same clause is a remark, and so is all that follows an "if" or a "no".
"""

import re
from dataclasses import dataclass, field

from jackpoint.games.sr3.readers import event_words
from jackpoint.games.sr3.readers.event_words import Token

_CONDITION = re.compile(r"if|unless|when|whenever|once|should|otherwise|else|or|either", re.I)
_HEDGE = re.compile(
    r"no|not|never|without|t|until|before|after|may|might|could|instead|like|as|for|see|than|near|nearly|almost"
    r"|(?:avoid|cancel|prevent|delay|threat|warn|fake|prepar|consider|remov|replac|stop|end|lift)(?:|e|s|es|ed|ing|ens)",
    re.I,
)
_LONGEST_EPITHET = 3  # words
_LONGEST_FILLER = 80  # characters
_DEEPEST = 8


@dataclass
class Sifted:
    kept: list[Token] = field(default_factory=list)
    remark: str = ""
    """From the first clause that has one to the last, as it was written."""
    strange: dict[str, str | None] = field(default_factory=dict)
    """Words that stand where a keyword would, each with the keyword that it is nearly."""
    mentioned: list[str] = field(default_factory=list)
    """IC and alerts in the remark, which are not played."""


def _kind(clause: list[Token], index: int) -> str:
    return clause[index].kind if 0 <= index < len(clause) else ""


def _is_rated(clause: list[Token], index: int) -> bool:
    after = index + 1
    while _kind(clause, after) in ("type", "detail"):
        after += 1
    return _kind(clause, after) == "number"


def _last_names(clause: list[Token]) -> list[Token]:
    """Those of the IC that was named last, such as "Lethal" and "Black"."""
    end = max(index for index, token in enumerate(clause) if token.kind == "type") + 1
    start = max((index + 1 for index in range(end) if clause[index].kind != "type"), default=0)
    return clause[start:end]


class _Sifter:
    def __init__(self, text: str) -> None:
        self.text, self.tokens = text, event_words.scan(text)[::-1]
        self.found = Sifted()
        self.spans: list[int] = []
        self.conditional = self.anchored = False

    def series(self, depth: int, muted: bool) -> None:
        adrift = resumed = False  # in a remark; just after a bracket
        while self.tokens:
            clause = []
            while self.tokens and self.tokens[-1].kind not in (",", "(", ")"):
                clause.append(self.tokens.pop())
            kept = self._sift(self._in_context(clause, depth), muted, adrift, resumed)
            adrift = len(kept) < len(clause) or (adrift and not clause)
            mark, resumed = self.tokens.pop() if self.tokens else None, False
            if mark and mark.kind == "(" and depth < _DEEPEST:
                # "Guard dog (Killer-6)" names IC. The brackets of "Barrier-6 (Armor)" are about the unknown.
                names_it = not kept and not any(
                    t.kind == "number" or _HEDGE.fullmatch(t.text) for t in clause
                )
                self._brackets(mark, depth, muted or (adrift and not names_it), adrift)
                resumed = True
            elif mark and mark.kind == ")" and depth:
                return
            elif mark and mark.kind == ",":
                self.found.kept.append(mark)
                self.conditional &= mark.text not in ".;"

    def _brackets(self, mark: Token, depth: int, muted: bool, adrift: bool) -> None:
        kept, conditional = self.found.kept, self.conditional
        start, before = len(kept), len(self.spans)
        end = next((token.end for token in reversed(self.tokens) if token.kind == ")"), len(self.text))
        self.series(depth + 1, muted)
        self.conditional = conditional
        if adrift and not any(token.kind in ("type", "alert") for token in kept[start:]):
            del kept[start:]
        kept.insert(start, mark)
        kept.append(Token(")", None, ")"))
        if adrift or (len(self.spans) > before and len(self.spans) > 2):
            self.spans += [mark.start, end]

    def _in_context(self, clause: list[Token], depth: int) -> list[Token]:
        """Keywords are also plain English, as in "Probe-5 traces the decker" or "Probe-5 is active"."""
        found: list[Token] = []
        for index, token in enumerate(clause):
            types = [each for each in found if each.kind == "type"]
            if token.kind == "alert" and token.text.lower() in ("passive", "active"):
                is_english = bool(depth) or len(clause) > 1
            elif token.kind == "type" and types and not _is_rated(clause, index):
                is_held = _kind(clause, index - 1) == "trap" or types[0].value["type"] == "construct"
                is_english = not is_held and not all(
                    event_words.refined(each.value, token.value) for each in _last_names(found)
                )
            else:
                is_english = False
            found.append(token._replace(kind="unknown") if is_english else token)
        return found

    def _is_anchor(self, clause: list[Token], index: int) -> bool:
        token = clause[index]
        if token.kind != "type":
            return token.kind == "alert"
        is_called_so = re.match(r" ice?\b", self.text[token.end :], re.I) or " decker" in token.text.lower()
        return _is_rated(clause, index) or bool(is_called_so)

    def _sift(self, clause: list[Token], muted: bool, adrift: bool, resumed: bool) -> list[Token]:
        anchors = [index for index in range(len(clause)) if self._is_anchor(clause, index)]
        unknown = [index for index, token in enumerate(clause) if token.kind == "unknown"]
        start = end = 0
        if muted or self.conditional or (adrift and (resumed or not anchors)):
            pass
        elif not unknown:
            end = len(clause)
        elif anchors:
            start = max((index + 1 for index in unknown if index < anchors[0]), default=0)
            end = min((index for index in unknown if index > anchors[0]), default=len(clause))
            if not self._is_epithet(clause[:start], clause[anchors[0]]):
                end = start
            elif end < len(clause) and _kind(clause, end - 1) == _kind(clause, end - 2) == "number":
                end -= 1  # "Probe-6 2 guards"
        elif resumed and clause[0].kind == "number":
            end = 1  # "Crippler (Bod)-7 bites"
        kept = clause[start:end]
        self.found.kept += kept
        self.anchored |= any(start <= index < end for index in anchors)
        if len(kept) < len(clause):
            self._remark(clause, [index for index in anchors if not start <= index < end], unknown)
        return kept

    def _is_epithet(self, words: list[Token], anchor: Token) -> bool:
        if any(t.kind == "number" or _HEDGE.fullmatch(t.text) or _CONDITION.fullmatch(t.text) for t in words):
            return False
        return not self.anchored or len(words) <= (1 if anchor.kind == "alert" else _LONGEST_EPITHET)

    def _remark(self, clause: list[Token], dropped: list[int], unknown: list[int]) -> None:
        # Filler words such as "the" have no token, and belong to the clause all the same.
        ahead = self.text[: clause[0].start][-_LONGEST_FILLER:]
        before = re.split(r"[][(),;/&+]|[.!?] |\b(?:and|then|plus)\b", ahead)[-1]
        end = self.tokens[-1].start if self.tokens else len(self.text)
        self.spans += [clause[0].start - len(before), end + (self.text[end : end + 1] in (".", "!", "?"))]
        self.conditional |= any(_CONDITION.fullmatch(token.text) for token in clause)
        for index in dropped:
            last = clause[index + (_kind(clause, index + 1) == "number")]
            self.found.mentioned.append(self.text[clause[index].start : last.end])
        for index in unknown:
            has_rating = _kind(clause, index + 1) == "number" and len(clause[index].text) > 2
            if has_rating or len(unknown) == 1 or (len(clause) == 2 and index):
                self._strange(clause, index, has_rating)

    def _strange(self, clause: list[Token], index: int, has_rating: bool) -> None:
        word = clause[index].text
        pair = self.text[clause[index - 1].start : clause[index].end] if index else ""
        is_pair = _kind(clause, index - 1) == "unknown"
        for words in (pair, word) if is_pair else (word,):
            if meant := event_words.meant_by(words):
                self.found.strange[words] = meant
                return
        if has_rating and index < _LONGEST_EPITHET and len(clause) == index + 2 and word[0].isupper():
            self.found.strange[pair if is_pair else word] = None


def sift(text: str) -> Sifted:
    sifter = _Sifter(text)
    sifter.series(0, False)
    if sifter.spans:
        remark = text[min(sifter.spans) : max(sifter.spans)]
        is_balanced = remark.count("(") == remark.count(")")
        sifter.found.remark = (remark if is_balanced else text).strip(" ,;:-")
    return sifter.found
