"""The Jackpoint companion keeps campaigns, serves the GM's console, and builds decks."""

from jackpoint.base import import_hook as _import_hook

_import_hook.install()
