"""Lists the keywords of an SR6 scenario file. It has none: its values are numbers, switches and free text."""
