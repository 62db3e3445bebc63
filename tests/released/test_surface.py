"""Every command, route and name that the release offered still takes what it took. Additions are free."""

import inspect
import json

import pytest

from tests.released import release
from tests.released.record_surface import LIST, PROBE

RELEASED = json.loads(LIST.read_text())


def input_faults(was, now):
    """Why an argument, flag, parameter or field no longer takes what it did."""
    if now["required"] and not was["required"]:
        yield "is now required"
    if now.get("choices") and (
        not was["choices"] or any(each not in now["choices"] for each in was["choices"])
    ):
        yield f"takes only {now['choices']}"
    if "any" not in now.get("types", ["any"]) and not set(was["types"]) <= set(now["types"]):
        yield f"takes only {now['types']}"
    for key in ("values", "repeats", "default"):
        if was.get(key) != now.get(key):
            yield f"has {key} {now[key]!r}, not {was[key]!r}"


def inputs_faults(was, now):
    for name in was:
        faults = input_faults(was[name], now[name]) if name in now else ["is gone"]
        yield from (f"{name} {fault}" for fault in faults)
    for name in now.keys() - was.keys():
        holder = name.rpartition(".")[0]
        if now[name]["required"] and (not holder or holder in was):
            yield f"{name} is new, and required"


def parsed(shape):
    sort, _, parameters = shape.partition("(")
    return sort, inspect.signature(eval(f"lambda {parameters[:-1].replace('=', '=0')}: 0"))


def takes_every_call(was, now):
    """Tries the calls with the least and the most, cut at each place between positions and keywords."""
    old, new = list(was.parameters.values()), list(now.parameters.values())
    ordered = [each for each in old if each.kind <= each.POSITIONAL_OR_KEYWORD]
    kinds = {each.kind for each in old}
    for cut in range(sum(each.kind == each.POSITIONAL_ONLY for each in old), len(ordered) + 1):
        named = ordered[cut:] + [each for each in old if each.kind == each.KEYWORD_ONLY]
        places = [each.name for each in ordered[:cut]]
        most = {each.name: 0 for each in named} | ({"_": 0} if inspect.Parameter.VAR_KEYWORD in kinds else {})
        least = {each.name: 0 for each in named if each.default is each.empty}
        more = ["*"] * 9 if cut == len(ordered) and inspect.Parameter.VAR_POSITIONAL in kinds else []
        try:
            now.bind(*places, **least)
            now.bind(*places, *more, **most)
        except TypeError:
            return False
    # Each value must also arrive where it did.
    places = [each.name for each in new if each.kind <= each.POSITIONAL_OR_KEYWORD]
    if inspect.Parameter.VAR_POSITIONAL in kinds and len(places) > len(ordered):
        return False
    pairs = zip(ordered, places, strict=False)
    return all(each.name == name or each.kind == each.POSITIONAL_ONLY for each, name in pairs)


def still_serves(was, now):
    if "(" not in was or now.startswith("missing") or "(" not in now:
        return now == was or (was == "class" and now.startswith("class"))
    (old_sort, old), (new_sort, new) = parsed(was), parsed(now)
    return old_sort == new_sort and takes_every_call(old, new)


def test_the_releases_commands_routes_and_names_take_what_they_took():
    offered, faults = json.loads(release.run(release.ROOT, PROBE, LIST)), []
    for part in ("commands", "routes"):
        for name, was in RELEASED[part].items():
            now = offered[part].get(name)
            faults += [f"{name}: {fault}" for fault in (["gone"] if now is None else inputs_faults(was, now))]
    for name, was in RELEASED["names"].items():
        if not still_serves(was, offered["names"][name]):
            faults.append(f"{name}: was {was}, and is {offered['names'][name]}")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("was", "now", "serves"),
    [
        ("function(a, b=)", "function(a, b=, c=, *, d=)", True),
        ("function(a, *, b)", "function(a, b=)", True),
        ("function(a, b=)", "function(a, b)", False),
        ("function(a, b)", "function(b, a)", False),
        ("function(a, b=)", "function(a, c=, b=)", False),
        ("function(a, b)", "function(a, *, b)", False),
        ("function(a)", "function(a, /)", False),
        ("function(a)", "function(a, *, b)", False),
        ("function(a, *rest)", "function(a, b=, *rest)", False),
        ("function(**values)", "function(a=)", False),
        ("function(a)", "async function(a)", False),
        ("method()", "attribute", False),
        ("module", "missing: No module named 'a'", False),
    ],
)
def test_a_signature_may_only_widen(was, now, serves):
    assert still_serves(was, now) == serves
