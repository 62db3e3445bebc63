"""Defines the parts of a Savage Worlds scenario, as the GM writes them."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema, model_validator

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.base.model import Mistake, Model, Name, ShortName
from jackpoint.games.kit import scenario
from jackpoint.games.kit.formats import FULL, Only
from jackpoint.games.kit.scenario import MOST_FOES, MOST_THINGS, choice
from jackpoint.games.kit.story import Noted, OwnEmblem
from jackpoint.games.savage.vocabulary import ACCESS, DICE, EDGES, INTERRUPTS, ROLES, TASKS
from jackpoint.games.story.sheets import MOST_SETTINGS, Document, Notes, Paragraph, SettingName, Speaking
from jackpoint_rules.savage import marks
from jackpoint_rules.savage.state import Thing
from jackpoint_rules.savage.words import full, sheet


def _die(given: Any) -> str:
    """8 is a d8."""
    text = str(given).strip().lower()
    spellings = {spelling: name for name, sides in DICE.items() for spelling in (name, str(sides))}
    if text not in spellings:
        raise ValueError(f"a trait is one of {', '.join(DICE)}, not '{given}'")
    return spellings[text]


Die = Annotated[str, BeforeValidator(_die), WithJsonSchema({"type": "string", "enum": list(DICE)})]
Firewall = Annotated[int, Field(ge=0, le=8, description="The Strength of its built-in firewall. 0 is none.")]
_NO_CARDS = Only(False, "in format 3 the Action Cards decide who goes first, so leave this out")


def _compatible(edges: list[str]) -> list[str]:
    drawing = [edge for edge in edges if edge in ("quick", "level headed", "improved level headed")]
    if "hesitant" in edges and drawing:
        raise ValueError(f"hesitant and {drawing[0]} pull opposite ways, so choose one")
    return edges


Edges = Annotated[
    list[Annotated[str, choice(EDGES, "Edge")]],
    Field(max_length=len(EDGES), description="Those that bear on hacking, and the Hindrance Hesitant."),
    AfterValidator(_compatible),
    FULL,
]


def edge_bits(edges: list[str]) -> int:
    return sum(1 << full.EDGES.index(EDGES[edge]) for edge in set(edges))


class HouseRules(scenario.HouseRules):
    interrupts: Annotated[str, choice(INTERRUPTS, "trait"), FULL] = Field(
        "hacking", description="What both sides roll when the hacker interrupts from Hold."
    )


class Character(Model):
    name: Name
    hacking: Die = "d6"
    notice: Die = "untrained"
    smarts: Die = "d6"
    electronics: Die = "untrained"
    spirit: Die = "d6"
    initiative: Annotated[int, _NO_CARDS] = Field(
        0, ge=0, le=54, description="In formats 1 and 2: the highest acts first, and the player wins ties."
    )
    athletics: Annotated[Die, FULL] = Field("d4", description="For interrupting, under that house rule.")
    agility: Annotated[Die, FULL] = Field("d6", description="The same.")
    edges: Edges = Field([])

    @property
    def luck(self) -> int:
        """The Bennies that its Edges add."""
        return 2 if "great luck" in self.edges else int("luck" in self.edges)

    def values(self) -> dict[str, Any]:
        """Its `ratings` follow `sheet.TRAITS`. They stop before Vigor, which few have to roll."""
        traits = (self.hacking, self.notice, self.smarts, self.electronics, self.spirit)
        found = {"name": self.name, "ratings": [DICE[die] for die in traits], "initiative": self.initiative}
        return found | {"edges": edge_bits(self.edges)}


class Assistant(Model):
    name: Name
    hacking: Die = "d6"
    edges: Edges = Field([])


class Decker(Character):
    notice: Die = "d4"
    vigor: Die = "d6"
    bennies: int = Field(3, ge=0, le=9)
    wounds: int = Field(0, ge=0, le=marks.MOST_WOUNDS)
    wireless: bool = Field(True, description="The computer can join a wireless network without a cable.")
    programs: list[Assistant] = Field([], max_length=4, description="Utility programs that can Assist.")


class Defender(Noted, Speaking, Character):
    firewall: Firewall = 0
    wild_card: bool = Field(False, description="It rolls a Wild Die, and drops at four Wounds, not one.")
    vigor: Annotated[Die, FULL] = Field("d6", description="A Wild Card Soaks with it.")
    bennies: Annotated[int, FULL] = Field(2, ge=0, le=9, description="A Wild Card's own.")
    watchful: bool = Field(False, description="It attacks whoever connects, without waiting for a hack.")
    hidden: bool = Field(False, description="The player does not see it until it wakes.")

    def part(self, kind: int, network: Thing) -> Thing:
        mark = marks.WILD_CARD * self.wild_card | marks.KNOWN * (not self.hidden)
        mark |= marks.HOSTILE * (self.watchful and kind != sheet.UTILITY)
        return Thing(kind=kind, network=network.id, firewall=self.firewall, marks=mark, **self.values())


class Program(Defender):
    role: Annotated[str, choice(ROLES, "role")] = Field(
        "utility", description="A utility can Assist whoever controls it. Security attacks intruders."
    )
    runs: list[str] = Field([], max_length=16, description="Systems that come with control of it.")


class File(Model):
    name: Name
    on: str = Field("", description="The system that must be controlled first. Empty leaves it in the open.")
    contents: Document = Field("", description="What the hacker reads, once it is stolen.")
    worth: int = Field(0, ge=0, le=1_000_000, description="What it would sell for.")
    firewall: Firewall = 0
    hidden: bool = Field(False, description="The player does not see it until it is revealed.")
    erased: bool = Field(False, description="An earlier run has erased it.")
    notes: Notes = ""


class System(Model):
    name: Name
    firewall: Firewall = 0
    hacking: Die = Field("untrained", description="With no skill it resists at 4, and ignores Shaken.")
    hidden: bool = Field(False, description="The player does not see it until it is revealed.")
    contents: Document = Field("", description="What Read shows. Such a system is a file, with no settings.")
    feed: Paragraph = Field("", description="What Watch shows.")
    settings: list[Name] = Field(
        ["ON", "OFF"],
        min_length=1,
        max_length=MOST_SETTINGS,
        description="What Use offers. It starts at the first.",
    )
    lasts: bool = Field(True, description="A setting stays when the hacker loses control.")
    output: ShortName | None = Field(None, description="The board's output that follows its setting.")
    output_when: SettingName | None = Field(
        None, description="The setting that switches its output on. Left out, any but the first does."
    )
    bricked: Annotated[bool, FULL] = Field(False, description="It needs a Repair.")
    task: Annotated[str, choice(TASKS, "kind of task"), FULL] = Field(
        "none", description="Control of it takes a Dramatic Task: 4 tokens in 3 rounds, 6 in 4, or 8 in 5."
    )
    tokens: Annotated[int, FULL] = Field(0, ge=0, le=30, description="In place of the task's own number.")
    rounds: Annotated[int, FULL] = Field(0, ge=0, le=10, description="The same.")
    notes: Notes = ""

    @model_validator(mode="after")
    def _has_a_task_to_size(self) -> Self:
        for key in ("tokens", "rounds"):
            if getattr(self, key) and self.task == "none":
                raise Mistake(
                    'this sizes a Dramatic Task, so give one too, such as task = "challenging"', key
                )
        return self

    @model_validator(mode="after")
    def _is_a_file_or_a_device(self) -> Self:
        for key in ("feed", "settings", "output"):
            if self.contents.strip() and getattr(self, key) != type(self).model_fields[key].default:
                raise Mistake("a system with contents is a file, so put this on another system", key)
        try:
            if self.output_when:
                names.look_up(self.output_when, dict.fromkeys(self.settings), "setting")
        except Problem as problem:
            raise Mistake(str(problem), "output_when") from problem
        return self


class Network(Model):
    name: Name
    description: Paragraph = Field("", description="What the hacker sees on connecting.")
    emblem: OwnEmblem = None
    access: Annotated[str, choice(ACCESS, "access")] = Field(
        "wireless", description="For a wired one, you are asked whether the hacker is at a port."
    )
    hidden: bool = Field(False, description="The player does not see it until it is revealed.")
    on_guard: Annotated[int, FULL] = Field(
        0, ge=0, le=365, description="For so many more days, all its security is watchful."
    )
    systems: list[System] = Field([], max_length=MOST_THINGS)
    files: Annotated[list[File], FULL] = Field([], max_length=16, description="To steal or erase.")
    programs: list[Program] = Field([], max_length=16)
    rivals: list[Defender] = Field([], max_length=MOST_FOES, description="Human hackers.")
    notes: Notes = ""
