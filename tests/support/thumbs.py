"""A practised player: knows the menus from the companion's mirror, and takes the fewest presses."""

from jackpoint_deck.buttons import BACK, DOWN, JACK, OK, UP
from jackpoint_rules.contract import DO, EXIT, OPEN
from tests.support import laid_out


class Thumbs:
    def __init__(self, hands):
        self.hands = hands

    @property
    def state(self):
        return self._run.state

    @property
    def _run(self):
        self.hands.wait_until(lambda: self.hands.seat.run and self.hands.seat.run.state, "the run")
        return self.hands.seat.run

    def _choice(self, path):
        run = self._run
        return laid_out.choice(run.rules, run.state, path)

    def _line(self, choice, label):
        usable = [n for n, row in enumerate(choice.rows) if row[0] in (OPEN, DO)]
        return next((n for n in usable if label in self._run.text.render(choice.rows[n][1])), None)

    def name(self, thing):
        return self._run.text.argument(self.state.label(thing))

    def can(self, *labels):
        path = ()
        for label in labels:
            choice = self._choice(path)
            if (line := self._line(choice, label)) is None:
                return False
            path = choice.rows[line][3]
        return True

    def _open(self, labels):
        """Gives the path that is reached, and whether it is a command."""
        path = ()
        for label in labels:
            if label == "JACK":
                self.hands.press(JACK, hold=True)
                path = (EXIT,)
                continue
            choice = self._choice(path)
            line, count = self._line(choice, label), len(choice.rows)
            down = (line - choice.cursor) % count
            for _ in range(min(down, count - down)):
                self.hands.press(DOWN if down <= count - down else UP)
            self.hands.press(OK)
            kind, _, _, path = choice.rows[line][:4]
            if kind == DO:
                return path, True
        return path, False

    def open(self, *labels):
        self._open(labels)

    def look(self, *labels):
        self._open(labels)
        for _ in labels:
            self.hands.press(BACK)

    def do(self, *labels):
        """Pick these lines, take whatever is offered next, and read the result. Gives the presses to act."""
        start, length = self.hands.presses, self._run.length
        if not self._open(labels)[1]:
            self.hands.press(OK)
        presses = self.hands.presses - start
        self.hands.wait_until(lambda: self._run.length > length, "the record")
        while not self.state.over and self.hands.screen.cursor is None:
            self.hands.turn_page()
        return presses

    def answer(self):
        """Take the usual answer to every question."""
        while self.state.agenda:
            self.do()
