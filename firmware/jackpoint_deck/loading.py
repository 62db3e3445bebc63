"""Says how a board holds the deck's modules. The build reads it, and writes the loads."""

# Loaded for a call, and dropped when the heap is short.
FAMILIES = (
    "board.callers",
    "board.radio_restart",
    "board.wifi_join",
    "parts.charge",
    "parts.unplugging",
    "rows",
    "store.bookmark",
    "store.current_run",
    "store.free_space",
    "store.inventory",
    "store.last_events",
    "store.reading",
    "store.repair",
    "store.resting",
    "store.resuming",
    "store.snapshots",
    "store.starting",
    "store.whole_files",
    "sync.following",
    "sync.incoming_files",
    "sync.introduction",
    "sync.requests",
    "sync.screen_copy",
    "sync.sending",
    "sync.settings",
    "sync.status_page",
    "ui.animation",
    "ui.cards",
    "ui.chart",
    "ui.dice",
    "ui.fight",
    "ui.forms",
    "ui.guessing",
    "ui.header",
    "ui.help_pages",
    "ui.help_text",
    "ui.hints",
    "ui.home",
    "ui.interruptions",
    "ui.layout",
    "ui.lists",
    "ui.opening",
    "ui.paging",
    "ui.panels",
    "ui.pen",
    "ui.pictured",
    "ui.reader",
    "ui.result",
    "ui.score",
    "ui.sheets",
    "ui.trim",
)

# Loaded afresh for each call, and dropped straight after.
ONCE = (
    "board.chip",
    "board.crash",
    "board.esp32",
    "board.extras",
    "board.importer",
    "board.panel",
    "parts.first_boot",
    "store.boot_count",
    "store.tracebacks",
    "sync.backlog",
)

# Loaded at the first call, and kept.
OPTIONAL = (
    "board.radio",
    "deck",
    "oled",
    "parts.battery",
    "parts.datajack",
    "parts.four_buttons",
    "parts.framebuffer",
    "parts.light",
    "parts.outputs",
    "parts.piezo",
    "storage",
)

# A board has these folders' modules beside `deck`, since each folder would be one more module in the heap.
FLATTENED = ("store", "sync", "ui")

# The lists below are for `board/` to read. The build gives it the names that a board knows.

# Leaves first: that keeps imports shallow, for a board's small stack, and packs the heap between them.
AT_POWER_ON = (
    "jackpoint_link.frames",
    "jackpoint_link.messages",
    "jackpoint_link.channel",
    "jackpoint_rules.menu",
    "jackpoint_rules.dice",
    "jackpoint_rules.state",
    "jackpoint_rules.engine",
    "jackpoint_deck.store.scenario",
    "jackpoint_deck.store.journal",
    "jackpoint_deck.store.game",
    "jackpoint_deck.canvas",
    "jackpoint_deck.ui.text",
    "jackpoint_deck.buttons",
    "jackpoint_deck.ui.page",
    "jackpoint_deck.ui.choice",
    "jackpoint_deck.ui.navigator",
    "jackpoint_deck.sync.session",
    "jackpoint_deck.store.randomness",
    "jackpoint_deck.store.run_store",
)

# Loaded before the family that imports them, which would otherwise leave a hole in front of them.
WITH_THE_RADIO = ("jackpoint_link.seal", "jackpoint_deck.board.tcp_server")

# Their classes lose `__init__` once the deck is put together, so a second deck needs them loaded again.
SINGLE_USE = (
    "jackpoint_deck.buttons",
    "jackpoint_deck.canvas",
    "jackpoint_deck.deck",
    "jackpoint_deck.oled",
    "jackpoint_deck.parts.battery",
    "jackpoint_deck.parts.datajack",
    "jackpoint_deck.parts.framebuffer",
    "jackpoint_deck.parts.light",
    "jackpoint_deck.parts.outputs",
    "jackpoint_deck.parts.piezo",
    "jackpoint_deck.store.randomness",
    "jackpoint_deck.store.run_store",
    "jackpoint_deck.sync.session",
    "jackpoint_deck.ui.navigator",
)
