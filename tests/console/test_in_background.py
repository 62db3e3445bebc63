import asyncio
import gc

import pytest

from jackpoint.console.in_background import uncollected


def test_garbage_is_collected_again_after_work_that_overlaps_or_fails():
    async def both():
        return await asyncio.gather(uncollected(gc.isenabled), uncollected(lambda: 1 // 0))

    assert asyncio.run(uncollected(gc.isenabled)) is False
    with pytest.raises(ZeroDivisionError):
        asyncio.run(both())
    assert gc.isenabled()
