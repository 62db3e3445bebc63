"""Opens a decker's accounts, applies what runs do to them, and lets them lapse."""

from jackpoint.base import names
from jackpoint.base.game_time import DAY, date
from jackpoint.games.sr3.workshop.bench import Account
from jackpoint.games.sr3.workshop.shop import Shop

MOST_ACCOUNTS = 32


def open_one(shop: Shop, name: str, account: Account) -> None:
    held = {names.key(known): known for known in shop.sheet.accounts}
    if names.key(name) not in held and len(held) >= MOST_ACCOUNTS:
        shop.tell(f"The sheet holds only {MOST_ACCOUNTS} accounts, so the one on {name} is lost.")
        return
    name = held.get(names.key(name), name)
    shop.bench.accounts[name] = account
    shop.sheet.accounts = shop.sheet.accounts | {name: account.level}
    until = f"until {date(account.until)}" if account.until is not None else "for one run"
    shop.tell(f"{shop.sheet.name} has a {account.level} account on {name}, {until}.")


def _close(shop: Shop, name: str, why: str) -> None:
    del shop.bench.accounts[name]
    shop.sheet.accounts.pop(name, None)
    shop.tell(f"The account on {name} {why}.")


def read_runs(shop: Shop) -> None:
    """What a run did to the accounts is kept with it, so that a rewind can take it back."""
    bench = shop.bench
    for journal in [journal for journal in bench.runs_read if journal not in shop.runs][::-1]:
        for name, account in bench.runs_read.pop(journal).items():
            if name in bench.accounts:
                _close(shop, name, "goes with the run that was rewound")
            if account:
                open_one(shop, name, account)
    for journal, run in shop.runs.items():
        if journal in bench.runs_read:
            continue
        before = dict(bench.accounts)
        for name, account in before.items():
            if account.until is None:
                _close(shop, name, "has been used up")
        for name, level, days in run.accounts:
            open_one(shop, name, Account(level=level, until=run.at + days * DAY, validated=True))
        for name, account in list(bench.accounts.items()):
            if account.validated and names.key(name) in map(names.key, run.alerted):
                _close(shop, name, "was closed by the active alert")
        changed = [name for name in before | bench.accounts if before.get(name) != bench.accounts.get(name)]
        bench.runs_read[journal] = {name: before.get(name) for name in changed}


def lapse(shop: Shop) -> None:
    for name, account in list(shop.bench.accounts.items()):
        if account.until is not None and shop.now >= account.until:
            _close(shop, name, "has expired")
