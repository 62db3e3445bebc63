"""Hands a menu or a command to the module that has its page, for the pages that few presses need."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.sr3.gm import menus as gm_menus
from jackpoint_rules.sr3.operations import device_settings
from jackpoint_rules.sr3.player import standing_orders
from jackpoint_rules.sr3.systems import journey
from jackpoint_rules.sr3.uplink import conditions, contact, jackpoint
from jackpoint_rules.sr3.words import gm, jackpoints, menus, satlink, settings, story

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path
    from jackpoint_rules.menu import Menu
    from jackpoint_rules.sr3.state import Run

PAGES: Final = (
    settings.ORDERS,
    settings.GM_PLAY,
    satlink.CONTACT,
    satlink.SATLINK,
    jackpoints.LINE,
    gm.MENUS,
    story.SETTING,
    menus.MAP,
)


def menu(run: Run, who: int, path: Path) -> Menu:
    page = path[0]
    if page == satlink.CONTACT:
        return contact.menu(run, who, path)
    if page == satlink.SATLINK:
        return conditions.menu(run, who, path)
    if page == jackpoints.LINE:
        return jackpoint.menu(run, who, path)
    if page == story.SETTING:
        return device_settings.menu(run, who, path)
    if page == menus.MAP:
        return journey.menu(run, who, path)
    return gm_menus.menu(run, who, path) if page == gm.MENUS else standing_orders.menu(run, who, path)


def perform(run: Run, path: Path) -> None:
    page = path[0]
    if page == satlink.CONTACT:
        contact.perform(run, path)
    elif page == satlink.SATLINK:
        conditions.perform(run, path)
    elif page == jackpoints.LINE:
        jackpoint.perform(run, path)
    elif page == story.SETTING:
        device_settings.perform(run, path)
    elif page == menus.MAP:
        journey.perform(run, path)
    elif page == gm.MENUS:
        gm_menus.perform(run, path)
    else:
        standing_orders.perform(run, path)
