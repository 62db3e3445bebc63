"""Chooses which programs to hold in active memory for a job."""

from collections.abc import Sequence

from jackpoint.games.sr3.sheets.programs import Program

# What a point of rating is worth. Anything else is worth 1, so that spare memory is not left empty.
_ALWAYS = {"Sleaze": 40, "Deception": 30, "Armor": 8, "Attack": 8, "Analyze": 8, "Camo": 4, "Relocate": 3}
JOBS = {
    "datasteal": {"Browse": 25, "Read/Write": 25, "Decrypt": 15, "Defuse": 10, "Compressor": 5},
    "paydata": {"Evaluate": 30, "Read/Write": 25, "Decrypt": 15, "Defuse": 10, "Compressor": 5, "Purge": 5},
    "overwatch": {"Spoof": 30, "Browse": 25, "Decrypt": 12, "Analyze": 12},
    "recon": {"Analyze": 30, "Browse": 20, "Scanner": 12, "Sniffer": 8, "Snooper": 6},
    "wiretap": {"Commlink": 30, "Decrypt": 18, "Sniffer": 18, "Browse": 10, "Triangulation": 8},
    "sabotage": {"Crash": 30, "Read/Write": 15, "Browse": 15, "Validate": 10},
    "fight": {"Attack": 40, "Armor": 35, "Sleaze": 10, "Medic": 18, "Shield": 18, "Cloak": 12, "Lock-On": 12}
    | {"Black Hammer": 15, "Killjoy": 15, "Slow": 10, "Restore": 8, "Steamroller": 6},
}
_WAY_IN = 1000


def _worth(program: Program, job: str, constellation: str | None) -> int:
    if program.constellation:
        wanted = not program.obsolete and constellation in (None, program.constellation)
        return (_WAY_IN if constellation else _ALWAYS["Deception"]) * program.rating * wanted
    harder = " LMSD".index(program.damage or " ")
    return (_ALWAYS | JOBS[job]).get(program.name, 1) * (program.rating + harder)


def suggest(programs: Sequence[Program], memory: int, job: str, constellation: str | None = None) -> set[int]:
    """The places of the programs that are worth most together and fit, with one version of each."""
    versions: dict[tuple[str, str | None], list[int]] = {}
    for place, program in enumerate(programs):
        if _worth(program, job, constellation):
            versions.setdefault((program.name, program.constellation), []).append(place)
    # For each worth that can be reached, the least memory that reaches it.
    best: dict[int, tuple[int, tuple[int, ...]]] = {0: (0, ())}
    for places in versions.values():
        for worth, (size, chosen) in list(best.items()):
            for place in places:
                total = worth + _worth(programs[place], job, constellation)
                grown = (size + programs[place].megapulses, (*chosen, place))
                if grown[0] <= memory and grown <= best.get(total, grown):
                    best[total] = grown
    return set(best[max(best)][1])
