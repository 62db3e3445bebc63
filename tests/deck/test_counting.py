"""The count of instructions from which board times are modelled."""

import pytest

from jackpoint.build import counting

_LOOP = """\
sum:
\t.cfi_startproc
\txorl %eax, %eax
.LVL1:
\tmovl $9, %ecx
.L2:
\taddl %ecx, %eax
\tdecl %ecx
\tjne .L2
\tcall report
\tret
"""


def _lengths(assembly):
    """Each count that was added, and the instruction that it stands before."""
    lines = counting.counted(assembly).splitlines()
    return [
        (int(line.split("+")[1].split(",")[0]) // 16, lines[number + 2].split()[0])
        for number, line in enumerate(lines)
        if "counter_lengths" in line
    ]


def test_each_stretch_between_labels_and_jumps_adds_its_own_length():
    assert _lengths(_LOOP) == [(2, "xorl"), (3, "addl"), (1, "call"), (1, "ret")]


def test_the_program_itself_is_unchanged():
    kept = [line for line in counting.counted(_LOOP).splitlines() if "xmm7" not in line]
    assert kept == _LOOP.splitlines()


@pytest.mark.parametrize("length", [254, 255, 256, 600])
def test_a_long_stretch_is_cut_to_fit_the_table_of_lengths(length):
    counts = [count for count, _ in _lengths("\tnop\n" * length)]
    assert (sum(counts), max(counts) <= 255) == (length, True)
