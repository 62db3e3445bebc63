"""Seeded SR3 scenarios that between them use every rule."""

import random

from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.scenario import HouseRules, Scenario
from jackpoint.games.sr3.sheets.decker import INTERFACES
from jackpoint_rules.sr3.words import sheet

SUBSYSTEMS = ("access", "control", "index", "files", "slave")
BASICS = ("Deception", "Sleaze", "Attack", "Armor", "Read/Write")
LINKS = ("Cellular Link", "Laser Link", "Maser Link", "Microwave Link", "Radio Link", "Satellite Link")
WEAPONS = ("Attack", "Black Hammer", "Killjoy", "Poison", "Reveal", "Hog", "Track")
DETAILS = {
    "crippler": ("attribute", vocabulary.attributes),
    "ripper": ("attribute", vocabulary.attributes),
    "psychotropic": ("effect", vocabulary.effects),
    "tar baby": ("utility", vocabulary.utility_classes),
    "tar pit": ("utility", vocabulary.utility_classes),
}
HOUSE_RULES = [name for name in HouseRules.model_fields if name != "verdict_first"]


class _World(random.Random):
    def maybe(self, chance, **values):
        return values if self.random() < chance else {}

    def one(self, names):
        return self.choice(list(names))

    def ic(self, plain=False):
        kind = self.one(
            name for name in vocabulary.ic_types() if name not in ("scramble", plain and "construct")
        )
        ic = {"type": kind, "rating": self.randint(2, 8)}
        if kind in DETAILS:
            ic[DETAILS[kind][0]] = self.one(DETAILS[kind][1]())
        if kind == "construct":
            ic["payload"] = [self.ic(plain=True) for _ in range(2)]
        if not plain:
            ic |= self.maybe(0.6, options=[self.one(vocabulary.ic_options())])
            ic |= self.maybe(0.15, trap=self.ic(plain=True))
        return ic

    def program(self, name):
        program = {"name": name, "rating": self.randint(3, 8), "size": self.randint(20, 200)}
        if name == "Attack":
            program["damage"] = self.one("LMSD")
        if name == "Guardian":
            program["response"] = self.one(vocabulary.responses())
        option = self.one(vocabulary.legal_options(vocabulary.programs()[name]))
        level = self.randint(8, 11) if option == "bug-ridden" else self.randint(2, 3)
        program |= self.maybe(0.5, options={option: level if option in _RATED else 1})
        return program | {"make": self.one(("Fuchi", "MCT")), "target": self.one(("ic", "personas"))}

    def rival(self):
        names = [*self.sample(WEAPONS, 2), *self.sample(("Medic", "Validate", "Armor", "Cloak", "Sleaze"), 2)]
        rival = {"kind": self.one(("decker", "knowbot")), "mpcp": self.randint(3, 7)}
        return rival | self.maybe(0.7, programs=[self.program(name) for name in names])

    def sheaf(self, host):
        steps, tally = [], self.randint(0, 3)
        for alert in (None, None, "passive", None, "active", "shutdown" if host else None)[
            : 6 if host else 2
        ]:
            step = {"step": tally, "alert": alert, "ic": [self.ic()]}
            steps.append(step | self.maybe(0.2, deckers=[self.rival()]))
            tally += self.randint(1, 6)
        return steps

    def worm(self):
        kinds = {"type": self.one(vocabulary.worms()), "subsystem": self.one(SUBSYSTEMS)}
        return kinds | {"rating": self.randint(4, 14)}

    def guarded(self, name):
        bomb = {"type": self.one(vocabulary.bombs()), "rating": self.randint(2, 6)}
        thing = {"name": name, "known": self.random() < 0.6, "briefed": self.random() < 0.7}
        thing |= self.maybe(0.25, scramble=4) | self.maybe(0.3, bomb=bomb) | self.maybe(0.3, worm=self.worm())
        return thing | self.maybe(0.2, query=self.randint(-2, 2))

    def system(self, name, kind, **rest):
        system = {"name": name, "kind": kind, "code": self.one(vocabulary.codes())}
        system |= {subsystem: self.randint(2, 8) for subsystem in SUBSYSTEMS}
        system |= {"security": self.randint(2, 6), "sheaf": self.sheaf(kind == "host")}
        system |= self.maybe(0.15, account=self.one(vocabulary.accounts())) | self.maybe(0.1, scramble=3)
        system |= self.maybe(0.3, sculpted=True, wireless=True) | self.maybe(0.5, make="Fuchi")
        return system | self.maybe(0.1, tally=4, alert="passive") | rest

    def host(self, name, **rest):
        data = [self.guarded(f"{name} {n}") | {"size": 90 * n, "paydata": 2 * n - 2} for n in (1, 2)]
        host = self.system(name, "host", data=data, devices=[self.guarded(f"{name} door")])
        limits = ("feedback", "incompatibility", "poor_tracking", "weak_bandwidth", "weak_interface")
        host |= self.maybe(0.15, archaic=dict.fromkeys(self.sample((*limits, "pre_simsense"), 2), 1))
        host |= self.maybe(0.25, bouncer={"code": "red", "security": 7, "step": 3})
        host |= self.maybe(0.15, vanishing=self.one(vocabulary.vanishing_sans()))
        host |= self.maybe(0.07, ultraviolet=True) | self.maybe(0.3, worms=[self.worm()])
        return host | {"users": [{"name": "Clerk", "tortoise": self.random() < 0.5}]} | rest

    def frame(self):
        kind = self.one(vocabulary.FRAMES)
        errand = self.one(("Browse", "Decrypt", "Spoof", "Crash", "Purge", "Sniffer", "Slow", "Mirrors"))
        carried = [self.program(name) for name in ("Attack", "Medic", "Deception", errand)]
        carried.append(self.program(self.one(("Analyze", "Scanner"))) | {"options": {"dinab": 4}})
        frame = {"name": "Imp", "kind": kind, "core": 4, "bod": 3, "masking": 1, "programs": carried}
        return frame | {"pilot": 0 if kind == "dumb" else 4, "initiative_dice": 2}

    def decker(self):
        otaku = self.maybe(
            0.12, otaku={"path": self.one(("technoshaman", "cyberadept")), "access": 5, "files": 3}
        )
        barred = {"operational"} if otaku else set()
        names = [
            name
            for name, word in vocabulary.programs().items()
            if word != sheet.BLACK_BOX and vocabulary.utility_class(word) not in barred
        ]
        others = self.sample([name for name in names if name not in BASICS + LINKS], 19)
        if "Sniffer" in names and "Sniffer" not in others:  # Intercept Data takes three verbs in a row
            others[0] = "Sniffer"
        programs = [{"name": name, "rating": 3} for name in LINKS]
        programs += [self.program(name) for name in BASICS if name in names]
        programs += [self.program(name) | self.maybe(0.1, loaded=False) for name in others]
        programs.append({"name": "Black Box", "rating": 5, "constellation": "Iridium Prime"})
        deck = {"mpcp": 8, "bod": 7, "evasion": 5, "masking": 7, "sensor": 5, "hardening": self.randint(0, 2)}
        deck |= {
            "active_memory": 6000,
            "storage": 9000,
            "io_speed": 300,
            "response_increase": self.randint(0, 2),
        }
        deck |= (
            self.maybe(0.3, iccm=True) | self.maybe(0.3, reality_filter=True) | self.maybe(0.1, asist="cold")
        )
        decker = {"name": self.one(("Wren", "Moth")), "computer": 8, "intelligence": 6, "willpower": 6}
        decker |= {"reaction": 5, "tactics": 3, "electronics": self.randint(0, 4), "deck": deck}
        decker |= {
            "programs": programs,
            "frames": [self.frame()],
            "files": [{"name": "Forgery", "size": 400}, {"name": "Script", "size": 5, "steps": 6}],
        }
        decker |= self.maybe(0.4, interface=self.one(INTERFACES)) | self.maybe(0.2, karma=3)
        return (
            decker | otaku | self.maybe(0.15, worms=[self.worm()]) | self.maybe(0.4, familiarity={"Fuchi": 4})
        )

    def scenario(self):
        kind = self.one([*vocabulary.jackpoint_kinds(), "satellite"])
        way = {"kind": kind, "system": self.one(("Depot", "Depot", "Depot", "Sandbox", "Local"))}
        way |= self.maybe(0.2, via=[self.one(("laser", "radio"))]) | self.maybe(0.2, jamming=1)
        systems = [
            self.system("Region", "rtg", links=["Local"]),
            self.system("Local", "ltg", links=["Depot", "Private"], known=self.random() < 0.6),
            self.system("Private", "pltg", one_way=["Vault"], known=False),
            self.host("Depot", trap_doors=[{"to": "Vault", "subsystem": self.one(SUBSYSTEMS[1:])}]),
            self.host("Vault"),
            self.host("Sandbox", virtual_in="Depot"),
        ]
        return {
            "name": "Everything",
            "house_rules": {name: self.random() < 0.12 for name in HOUSE_RULES},
            "decker": self.decker(),
            "jackpoint": way,
            "satlink": {"rules": self.one(("satellites", "sourcebook")), "accounts": ["Angel SatComm"]},
            "systems": systems,
        }


_RATED = ("area", "bug-ridden", "crashguard", "dinab", "noise", "sneak", "stealth")


def described(seed):
    """As a GM's file would give it."""
    return _World(seed).scenario()


def world(seed):
    return Scenario.model_validate(described(seed))


def with_karma(seed):
    """A new scenario whose decker has plenty, mostly with the verdict first."""
    given = described(seed)
    given["house_rules"]["verdict_first"] = seed % 4 > 0
    return given | {"format": 2, "decker": given["decker"] | {"karma": 12}}
