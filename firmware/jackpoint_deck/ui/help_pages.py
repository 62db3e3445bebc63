"""Shows help, and the link's state after a tap on JACK. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_deck import canvas, words
from jackpoint_deck.ui.page import Page
from jackpoint_deck.ui.text import wrap

if TYPE_CHECKING:
    from typing import Protocol

    from jackpoint_deck.store.run_store import RunStore
    from jackpoint_deck.ui.navigator import Navigator
    from jackpoint_link.channel import Channel
    from jackpoint_rules.contract import Phrase

    class Sync(Protocol):
        """What the status page needs of `sync.session.Sync`."""

        identity: str
        facts: dict[str, Any]
        route: Any
        transport: Any
        channel: Channel
        store: RunStore
        navigator: Navigator

        def name(self) -> str: ...


def explain(navigator: Navigator, phrases: list[Phrase]) -> None:
    text = navigator.text
    lines = list(navigator.screen.beyond)
    for about in [text.help(phrase) for phrase in phrases]:
        lines += ([""] if lines and about else []) + wrap(about, canvas.COLUMNS)
    lines = lines or wrap(text.render((words.NO_HELP,)), canvas.COLUMNS)
    navigator.show(Page(text.render(phrases[0]), lines))


def status(sync: Sync) -> None:
    navigator, game, address = sync.navigator, sync.store.game, sync.facts.get("address")
    linked = words.ON_USB if sync.route is sync.transport else words.ON_WIFI
    phrases: list[Any] = [
        game and not game.state.over and (words.HOLD_JACK,),
        (linked if sync.channel.up else words.NO_LINK,),
        (sync.facts["wifi"],),
        address and (words.ADDRESS, address),
        navigator.buttons.stuck and (words.STUCK,),
    ]
    lines: list[str] = []
    for phrase in phrases:
        if phrase:
            lines += wrap(navigator.text.render(phrase), canvas.COLUMNS)
    navigator.show(Page(sync.name() or sync.identity, lines))
