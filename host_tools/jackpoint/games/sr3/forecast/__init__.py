"""Plays an SR3 scenario many times through the rules core. `worker` and `strategy` import only that core."""
