"""A player who picks at random from whatever a ruleset offers."""

from jackpoint_rules.contract import DO, EXIT, OPEN, PLAYER


def random_command(rules, state, chance, who=PLAYER, leaving=False, evenly=False):
    """Stays away from the exit unless `leaving`. None if a few walks down the menus find nothing.

    It favours the top of each menu, which moves a run along, unless it picks `evenly`.
    """
    for _ in range(30):
        path = (EXIT,) if leaving and not state.agenda else ()
        while True:
            menu = rules.choices(state, who, path)
            if menu.dial:
                value = chance.randint(menu.dial[1], menu.dial[2])
                return [who, *path, "x" * value if isinstance(menu.dial[3], str) else value]
            rows = [
                row
                for row in menu.rows
                if row[0] in (OPEN, DO) and (leaving or (row[0], row[3]) != (OPEN, (EXIT,)))
            ]
            if not rows:
                break
            kind, _, _, path = rows[min(chance.randrange(len(rows)) for _ in range(2 - evenly))]
            if kind == DO:
                return [who, *path]
    return None


def every_menu(rules, state, who=PLAYER, path=()):
    """All that `who` can see by opening menus, by path."""
    menu = rules.choices(state, who, path)
    found = {path: (menu.title, menu.rows, menu.dial)}
    for kind, _, _, below in menu.rows:
        if kind == OPEN:
            found |= every_menu(rules, state, who, below)
    return found
