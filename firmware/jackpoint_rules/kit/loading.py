"""How a board holds the kit. What is not listed stays in memory with the game."""

# fmt: off
FAMILIES = (
    "chart", "gm", "leads", "next_step", "noticing", "odds", "panels", "pictured", "recounting", "shortcuts",
    "texts", "workings",
)
# fmt: on
