"""Plays Paper Lantern by buttons, as a player who is told nothing would."""

from jackpoint_deck.buttons import DOWN, OK, UP
from jackpoint_rules.contract import DO, EXIT, OPEN
from jackpoint_rules.story.words import STORY
from tests.support import adventure, laid_out, sample

SEED = 1


class _Stranger(adventure.Stranger):
    """Decides from the companion's mirror of the run."""

    def __init__(self, hands):
        self.hands = hands
        self.rules, self.text = hands.seat.run.rules, hands.seat.run.text

    @property
    def run(self):
        return self.hands.seat.run.state

    def next_command(self):
        path = self._command() if self.run.agenda else self._fighting() or self._as_hinted()
        return tuple(path or self._command(path=(EXIT,)))

    def press_out(self, command):
        for choice, line in self._lines_to(command):
            count = len(choice.rows) or 1
            down = (line - choice.cursor) % count
            for _ in range(min(down, count - down)):
                self.hands.press(DOWN if down <= count - down else UP)
            self.hands.press(OK)

    def _lines_to(self, command):
        """The shortest way to it: each menu, with the line to pick there."""
        ways = [((), [])]
        for path, lines in ways:
            choice = laid_out.choice(self.rules, self.run, path)
            if choice.menu.dial and path == command[:-1]:
                return [*lines, (choice, choice.cursor)]
            for line, (kind, _, _, to, *_) in enumerate(choice.rows):
                if kind == DO and tuple(to) == command:
                    return [*lines, (choice, line)]
                if kind == OPEN and STORY not in to and all(tuple(to) != known for known, _ in ways):
                    ways.append((tuple(to), [*lines, (choice, line)]))
        raise AssertionError(f"no line leads to {command}:\n{self.hands.screen}")


def play(device, campaign, watch):
    """Gives all that the panel showed."""
    hands, shown = sample.plug_in(device, campaign, adventure.SOURCE), []
    hands.after_press = lambda button: (
        watch(hands),
        shown.extend(row for row in hands.screen.rows[2:] if "(OK)" not in row),
    )
    sample.play(hands, "pick Paper Lantern, read")
    hands.wait_until(lambda: hands.seat.run and hands.seat.run.state, "the run")
    stranger = _Stranger(hands)
    while not stranger.run.over:
        length = hands.seat.run.length
        stranger.press_out(stranger.next_command())
        hands.wait_until(lambda length=length: hands.seat.run.length > length, "the record")
        sample.play(hands, "read")
    return " ".join(" ".join(shown).split())
