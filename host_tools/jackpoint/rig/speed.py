"""Says how many counted instructions a board gets through, by way of pystone, which owners have timed."""

import functools
import subprocess
from pathlib import Path

from jackpoint.build import micropython

PYSTONES_A_MHZ = 3.75
"""In a second: 900 for an ESP32 at 240 MHz, and 600 for a C3 at 160."""

_PASSES = 2000
# In a heap of a board's size, so that the passes pay for their collections.
_HEAP_KB = 56
_PROGRAM = f"""import counter, pystone
pystone.Setup()
start = counter.now()
pystone.Proc0({_PASSES})
print(counter.now() - start)"""


@functools.cache
def instructions_in_a_pystone() -> float:
    interpreter = micropython.counting()
    home = Path(interpreter.command[0]).parent
    return (
        int(subprocess.check_output([*interpreter.with_heap(_HEAP_KB), "-c", _PROGRAM], cwd=home)) / _PASSES
    )


def microseconds(instructions: int, mhz: int) -> float:
    return 1e6 * instructions / (instructions_in_a_pystone() * PYSTONES_A_MHZ * mhz)
