"""Names and describes a rolled host by its owner's line of business. It changes no figure."""

from collections.abc import Iterator

from jackpoint.games.generating.wardrobe import Wardrobe
from jackpoint.games.sr3.generator.sheaf import Sheet

# A deck holds 200 parts of a story. A host takes at most 24, so that eight fit in one scenario: itself,
# these files, three devices, four steps, four pieces of IC and a defender.
_FILES_WITH_CONTENTS = 11
_DEVICES = 3

# Each topic of a briefing is a search in every host of a scenario, so all generated hosts share these two.
FILE_TOPIC = "Private records"
DEVICE_TOPIC = "Building systems"

_SIZE_OF_A_MEMO = 20


class Dressing(Wardrobe):
    def dressed(self, host: Sheet, room: int) -> Sheet:
        """`room` is how many more files and devices a deck has room for."""
        files, devices = list(host.get("data", ())), list(host.get("devices", ()))
        if room > 0 and all(file.get("paydata") for file in files):
            files.append({"size": _SIZE_OF_A_MEMO})
            room -= 1
        devices += [{}] * min(room, _DEVICES - len(devices))
        return host | {
            "description": self.description(),
            "sheaf": self._sheaf(host["sheaf"]),
            "data": list(self._files(files)),
            "devices": [
                device | words | {"topic": DEVICE_TOPIC}
                for device, words in zip(devices, self.devices(), strict=False)
            ],
        }

    def _files(self, files: list[Sheet]) -> Iterator[Sheet]:
        """The one file that is no paydata needs no Evaluate to be found, so it is always of the business."""
        words = self.files()
        first = next(words)
        for number, file in enumerate(files, 1):
            if not file.get("paydata"):
                yield file | first | {"topic": FILE_TOPIC}
            else:
                yield (file | next(words) | ({} if number < _FILES_WITH_CONTENTS else {"contents": ""}))

    def _sheaf(self, given: list[Sheet]) -> list[Sheet]:
        """The IC that is met first has names, and so has the first that an active alert brings."""
        steps = [dict(step) for step in given]
        steps[0]["message"] = self.sculpture["stirs"]
        for step in steps:
            if step.get("alert"):
                step["message"] = self.sculpture[step["alert"]]
            if step.get("deckers"):
                step["deckers"] = [
                    each | self.rival(each.get("kind") == "knowbot") for each in step["deckers"]
                ]
        active = next(step["step"] for step in steps if step.get("alert") == "active")
        early = [step for step in steps if step.get("ic") and step["step"] < active]
        late = [step for step in steps if step.get("ic") and step["step"] >= active]
        *milder, worst = self.guards()
        for step, words in [*zip(early, milder, strict=False), *zip(late, [worst], strict=False)]:
            step["ic"] = [step["ic"][0] | words, *step["ic"][1:]]
        return steps
