"""Declares deckers, their money, and the stock that a new one starts from."""

from typing import Annotated, Any, NotRequired

from pydantic import Field

from jackpoint.console.responses.typed import Shape

DeckerSheet = Annotated[
    dict[str, Any], Field(description="Free-form: the game's own sheet, as `/api/schemas/decker` describes.")
]


class DeckerSummary(Shape):
    name: str
    figures: Annotated[dict[str, int | str], Field(description="Those that follow from it, by their titles.")]
    mpcp: NotRequired[Annotated[int, Field(description="This and the next three are in SR3 alone.")]]
    detection_factor: NotRequired[int]
    hacking_pool: NotRequired[int]
    memory: NotRequired[Annotated[str, Field(description="Active memory in use, such as `310/500 Mp`.")]]
    warnings: Annotated[list[str], Field(description="Such as the rules that the sheet breaks.")]
    sheet: DeckerSheet


class CampaignDecker(DeckerSummary):
    ruleset: str
    nuyen: int
    """Or the money of its game."""
    paydata: int
    """In points."""
    revision: str
    """Send it with a change, to have that refused if the sheet has changed meanwhile."""


class ReadDecker(DeckerSummary):
    replaces: str | None
    """The campaign's decker of the same name, if there is one."""


class PurseEntry(Shape):
    id: int
    date: str
    """The game's date."""
    amount: int
    reason: str


class PurseStatement(Shape):
    balance: int
    """Paydata ages, so its balance may be less than the sum of its entries."""
    entries: list[PurseEntry]
    """Oldest first."""


class Entered(Shape):
    id: int
    """Of the new entry, to take it back by."""


class StockModel(Shape):
    name: str
    cost: int
    """In nuyen."""
    sheet: dict[str, Any]
    """Free-form: the deck's part of the game's own sheet, as `/api/schemas/decker` describes."""


class Stock(Shape):
    decks: list[StockModel]
    grids: list[str]
    """The names that `/api/stock/grid` takes."""
    decker: DeckerSheet
