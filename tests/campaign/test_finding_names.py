"""The quick look through stored sheets never misses a name."""

import json

from hypothesis import given
from hypothesis import strategies as st

from jackpoint.base import names

NAMES = st.text("aB1 é-_\"\\'", min_size=1, max_size=6)


@given(NAMES, st.lists(NAMES, max_size=3))
def test_a_name_is_found_in_any_spelling(name, others):
    text = json.dumps({"notes": others, "links": [f" {name.upper()}!"]})
    plain = name.replace("é", "e")
    assert names.may_mention(text, plain)
    assert names.may_hold(text, plain)


def test_a_longer_name_is_passed_over():
    assert not names.may_hold(json.dumps({"name": "Host 31", "notes": "Near\nHost 3"}), "Host 3")
