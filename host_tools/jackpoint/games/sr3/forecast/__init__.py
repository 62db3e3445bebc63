"""Plays an SR3 scenario for a forecast. `rules` is what the forecast asks.

`plan` and `routes` turn the job into errands, once. `worker` plays them, and it imports only the core,
as do `strategy`, `pursuit`, `moves` and `errands` under it.
"""
