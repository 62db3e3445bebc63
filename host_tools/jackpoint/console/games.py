"""Tells pages and programs what each game has in a campaign."""

from collections.abc import Container
from typing import Annotated, Any

from fastapi import Depends, Query, Request

from jackpoint.campaign.store import Campaign
from jackpoint.console.responses.games import Game, Generator, KeptSheets
from jackpoint.games import campaign_rules, titles
from jackpoint.games.generating import businesses
from jackpoint.games.generator_rules import GeneratorRules
from jackpoint.games.scenario import DEFAULT_RULESET
from jackpoint.games.sheet_rules import SheetRules


async def _named(
    ruleset: Annotated[str, Query(description="The game, such as `sr6`.")] = DEFAULT_RULESET,
) -> str:
    return ruleset if ruleset == DEFAULT_RULESET else titles.named(ruleset)


TheRuleset = Annotated[str, Depends(_named)]


def _sheets(rules: SheetRules) -> KeptSheets:
    return {
        "key": rules.key,
        "noun": rules.noun,
        "oldest_format": rules.oldest_format,
        "ways": list(rules.ways),
        "outside": list(rules.outside),
        "under": rules.under or ("links" if rules.can_link else ""),
        "money": rules.money,
        "sign": rules.sign,
        "has_paydata": rules.has_paydata,
    }


def _generator(rules: GeneratorRules) -> Generator:
    return {
        "difficulties": list(rules.difficulties),
        "difficulty": rules.usual_difficulty,
        "codes": list(rules.codes),
        "code": rules.usual_code,
        "code_title": rules.code_title,
        "parts": list(rules.parts()),
        "businesses": businesses.NAMES,
    }


def described(campaign: Campaign, ruleset: str) -> Game:
    game = campaign_rules.of(ruleset)
    return {
        "ruleset": ruleset,
        "title": titles.title(ruleset),
        "is_the_campaigns": ruleset == campaign.ruleset,
        "sheets": _sheets(game.sheets) if game.sheets else None,
        "generator": _generator(game.generator) if game.generator else None,
        "has_forecast": bool(game.forecast),
        "suggests_ratings": bool(game.forecast and game.sheets and game.sheets.furthest),
    }


def asked_for(request: Request, offered: Container[str]) -> str:
    wanted = (request.query_params.get("game", ""), request.app.state.table.campaign.ruleset)
    return next((each for each in wanted if each in offered), DEFAULT_RULESET)


def for_a_page(request: Request) -> dict[str, Any]:
    """The `game` that a page of sheets shows, which `?game=` chooses, and the `games` that it offers."""
    campaign: Campaign = request.app.state.table.campaign
    offered = {each: titles.title(each) for each in titles.installed() if campaign_rules.of(each).sheets}
    return {"game": described(campaign, asked_for(request, offered)), "games": offered}
