"""Runs the `jackpoint` command as `python -m jackpoint`."""

from jackpoint.cli import main

main()
