"""How a board holds this game. Every module that is not resident is a family."""

RESIDENT = ("menus", "state", "sight", "core.persona")

# Journals name a step by its module and function, and the kit calls its hooks so.
SAVED_AS = {
    "scanner.actions": "actions",
    "scanner.analyze": "analyze",
    "scanner.panels": "panels",
    "scanner.security": "security",
    "scanner.status": "status",
    "scanner.turns": "turns",
}
