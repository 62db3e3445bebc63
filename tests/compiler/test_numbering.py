import pytest

from jackpoint.base.errors import Problem
from jackpoint.build import numbering
from jackpoint.build.lowering import Lowering

NEW = b'OLD: Final = 450\r\n"""Old..."""\r\nFIRST: Final = ...  # wait...\r\n"""First..."""\r\n'


def test_new_words_take_numbers_above_all_of_their_rulesets_and_nothing_else_changes(tmp_path):
    words = tmp_path / "words"
    words.mkdir()
    (words / "a.py").write_bytes(NEW)
    (words / "b.py").write_text("HIGH: Final = 3116\nSECOND: Final = ...\nBOTH: Final = (HIGH, SECOND)\n")
    assert numbering.of_a_ruleset(tmp_path) == {"FIRST": 3117, "SECOND": 3118}
    assert (words / "a.py").read_bytes() == NEW.replace(b"= ...", b"= 3117")
    assert numbering.of_a_ruleset(tmp_path) == {}


def test_a_full_set_of_numbers_is_left_as_it_was(tmp_path):
    (tmp_path / "words.py").write_bytes(NEW)
    with pytest.raises(Problem, match="no numbers left below 451"):
        numbering.assign([tmp_path / "words.py"], range(400, 451))
    assert (tmp_path / "words.py").read_bytes() == NEW


def test_the_build_names_the_command_for_a_word_with_no_number():
    with pytest.raises(Problem, match=r"line 1: .* `jackpoint rulesets number`"):
        Lowering({"words": "NEW: Final = ..."})
