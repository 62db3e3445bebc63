"""Says how a campaign starts a run of one of the kit's games with what it remembers."""

from typing import Any

from jackpoint.games.kit.preview import listed
from jackpoint.games.kit.sheets import Sheets
from jackpoint.games.memory_rules import MemoryRules, Parts
from jackpoint.games.scenario import Scenario
from jackpoint.games.story import memory
from jackpoint.games.story.memory import Past, Sections
from jackpoint.games.story.plot import Plot


class Memory(MemoryRules):
    def __init__(self, sheets: Sheets | None = None) -> None:
        """With `sheets`, what is in a system is remembered with it, for every scenario that has it."""
        self.sheets = sheets

    def homes(self, sections: Sections) -> dict[int, str]:
        """A thing's `system` is the id of the one that it is in."""
        kinds, found = self.sheets.kinds if self.sheets else (), {}
        things = [values for section in sections for field, _, values in section if field == "things"]
        systems = {thing.get("id"): thing["name"] for thing in things if thing.get("kind") in kinds}
        for thing in things:
            home = thing["name"] if thing.get("kind") in kinds else systems.get(thing.get("system", 0))
            if home and thing.get("story_entry"):
                found[thing["story_entry"]] = home
        return found

    def parts_of_system(self, sheet: dict[str, Any]) -> Parts:
        parts = self.sheets.part.parts if self.sheets else ()
        keys = {
            kind: {part.key for part in parts if part.kind == kind} for kind in (memory.FILE, memory.DEVICE)
        }
        return {
            kind: [each for key in sorted(keys[kind]) for each in listed(sheet.get(key))] for kind in keys
        }

    def recall(self, scenario: Scenario, past: Past, plot: Plot, sections: Sections) -> Sections:
        """The kit reveals what was found from the story's marks. An old deck could run no step that did."""
        super().recall(scenario, past, plot, sections)
        return sections
