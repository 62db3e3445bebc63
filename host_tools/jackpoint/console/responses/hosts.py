"""Declares the systems on the map, and those that are offered for it."""

from typing import Annotated, Any, NotRequired

from pydantic import Field

from jackpoint.console.responses.typed import Shape

HostSheet = Annotated[
    dict[str, Any], Field(description="Free-form: the game's own sheet, as `/api/schemas/host` describes.")
]


class MappedSystem(Shape):
    name: str
    kind: str
    """`host`, `pltg`, `ltg` or `rtg`, or what another game calls a system."""
    code: str
    """The Security Code, in a game that has one."""
    stat_line: str
    """Its ratings, such as `Green-6/8/10/9/9/8`."""
    tally: int
    """What is left of the security tally from earlier runs."""
    measure: NotRequired[str]
    """What the `tally` counts, in a game that does not call it that."""
    neighbours: list[str]
    """The systems that it is linked with, whichever sheet has the link."""
    place: tuple[int, int] | None
    """The x and y that the GM has dragged it to, in pixels."""
    ruleset: str
    under: str | None
    """The one that it is within, in a game whose systems are nested."""


class SheafStep(Shape):
    step: int
    """The tally that sets it off."""
    events: str
    has_ic: bool
    details: list[str]
    """The rest of what is stored of it, such as its notes."""


class HostSummary(Shape):
    """A system in the few words that GMs use."""

    name: str
    code: str
    """The Security Code."""
    stat_line: str
    """Its ratings, such as `Green-6/8/10/9/9/8`."""
    sheaf: list[SheafStep]
    files: list[str]
    devices: list[str]
    notes: list[str]
    links: list[str]
    details: list[str]
    """The rest of what is stored of it, such as its description."""
    file_details: list[list[str]]
    """The same for each of `files`."""
    device_details: list[list[str]]
    """The same for each of `devices`."""


class SummaryLine(Shape):
    text: str
    details: list[str]


class SummaryGroup(Shape):
    title: str
    lines: list[SummaryLine]


class SystemSummary(Shape):
    """The same in any other game than SR3."""

    name: str
    kind: str
    code: str
    stat_line: str
    details: list[str]
    groups: list[SummaryGroup]
    """Such as its files, and its devices."""


class OfferedHosts(Shape):
    """Systems that are not saved until their sheets are posted to `/api/hosts`."""

    hosts: list[HostSheet]
    summaries: Annotated[
        list[HostSummary | SystemSummary], Field(description="One for each of `hosts`, in the same order.")
    ]
    warnings: list[str]
    replaces: Annotated[list[str], Field(description="Those whose names are already on the map.")]
    revision: Annotated[
        str, Field(description="Of those. Send it with the hosts, to replace only what was seen.")
    ]


class NearMiss(Shape):
    line: int
    words: str
    """As they are written."""
    replacement: str
    """What was probably meant."""


class FixedNotes(Shape):
    text: str
    fixes: Annotated[list[NearMiss], Field(description="All that the file had as it was sent.")]


class OfferedScenario(Shape):
    sheet: Annotated[
        dict[str, Any],
        Field(description="Free-form: for `PUT /api/scenarios/sheet`, once the hosts are on the map."),
    ]
    deckers: list[str]
    """The campaign's, any of which may take the place of the sheet's stock `decker`."""
    namesake: str | None
    """The scenario that has the name in the file. It is never replaced: the sheet has another name."""
    trouble: str | None
    """Why it cannot be saved."""


class ReadHosts(OfferedHosts):
    refused: int
    """How many of the first `warnings` are about hosts that are not imported."""
    fixes: Annotated[list[NearMiss], Field(description="None has been made. `/api/hosts/fix` makes them.")]
    scenario: Annotated[
        OfferedScenario | None, Field(description="If the file has a run's name, briefing or entry point.")
    ]


class GeneratedHost(OfferedHosts):
    seed: int
    """Send it again to get the same host."""
