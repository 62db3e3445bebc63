"""A restore or an import says what it will lose, can keep the runs played since, and announces the rest."""

import contextlib
import json
import shutil
import sqlite3

import pytest

from jackpoint.base.errors import Problem, Stale
from jackpoint.campaign import archive, backups, carried_runs, replacement, schema
from jackpoint.campaign.decks import Decks
from jackpoint.campaign.replacement import Choice
from jackpoint.campaign.store import FILE, Campaign
from jackpoint.cli import replacing
from jackpoint.table.seat import Seat
from jackpoint.virtual.deck import VirtualDeck
from jackpoint.virtual.hands import Hands
from jackpoint_rules.sr3.words import haul, ops, sheet
from tests.support import sample
from tests.support.preparing import HOST, finish_run, shared

KEEP = Choice(keep_runs=True)
HAUL = (
    [ops.TOOK_PAYDATA, "Manifest", 3],
    [ops.TOOK_WOUNDS, 2, 1],
    [haul.LEFT_SYSTEM, HOST, 20, [sheet.PASSIVE_ALERT]],
)
LOCK = "pick Iridium Prime, pick Portable, read"


@pytest.fixture
def campaign(campaign):
    campaign.db.execute("PRAGMA synchronous = OFF")
    return shared(campaign)


def standing(campaign):
    wren = campaign.deckers.get("Wren")
    return campaign.paydata.balance("Wren"), wren.stun, wren.physical, campaign.scenarios.tally(HOST)


def notices(campaign):
    return "\n".join(f"{notice.text}\n{notice.detail}" for notice in campaign.journals.notices.all())


def rows(campaign, *tables):
    return [sorted(map(repr, map(tuple, campaign.db.execute(f"SELECT * FROM {table}")))) for table in tables]


def test_a_run_that_the_deck_has_forgotten_is_named_beforehand_and_kept_or_announced(campaign, tmp_path):
    hands = sample.plug_in(VirtualDeck(tmp_path / "red", sample.SEED), campaign)
    backup = backups.make(campaign)
    sample.play(hands)
    hands.wait(500)
    finished, earned = hands.seat.playing, standing(campaign)
    sample.play(hands, "until Cold Storage: ok")
    sample.play(hands, "pick Cold Storage")
    for _ in range(9):
        sample.play(hands, f"read, {LOCK}")
        hands.seat.rewind(0)
        hands.wait(1000)
    # Which journals a deck deletes, once it has more than eight, goes by their random names.
    shutil.rmtree(tmp_path / "red" / finished, ignore_errors=True)
    hands = Hands(VirtualDeck(tmp_path / "red", sample.SEED), Seat(campaign))
    hands.wait(2000)
    played = rows(campaign, "journals", "records", "snapshots", "ledger", "outbox", "handovers")

    foreseen = backups.losses(campaign, backup)
    assert [line.partition(":")[0] for line in foreseen.runs] == [
        "Cold Storage on red (ended)",
        "Cold Storage on red (in play)",
    ]
    assert ("Manifest" in foreseen.runs[0], foreseen.changes) == (True, [])
    backups.restore(campaign, backup, Choice(True, foreseen.revision))
    hands.wait(2000)
    assert rows(campaign, "journals", "records", "snapshots", "ledger", "outbox", "handovers") == played
    assert (standing(campaign), earned[0], notices(campaign)) == (earned, 3, "")
    sample.play(hands, f"read, {LOCK}")
    hands.wait(500)
    assert campaign.journals.get(hands.seat.playing).length == 1

    kept = backups.restore(campaign, backup)
    hands.wait(2000)
    assert (campaign.journals.find(finished), campaign.paydata.balance("Wren")) == (None, 0)
    assert all(told in notices(campaign) for told in ("2 runs", "Manifest", kept.name))


@pytest.fixture(params=["restore", "import"])
def go_back(request, campaign, console):
    """Saves the campaign as it stands. Gives what foresees the losses, and what goes back to it."""
    if request.param == "restore":
        path = f"/api/backups/{console.post('/api/backups').json()['name']}"
        return (
            lambda: console.get(f"{path}/losses").json(),
            lambda **asked: console.post(f"{path}/restore", params=asked),
        )
    export, path = console.get("/api/campaign/export").content, "/api/campaign/import"
    return (
        lambda: console.post(path, content=export).json()["losses"],
        lambda **asked: console.post(path, content=export, params={"replace": True, **asked}),
    )


def test_the_console_lists_every_loss_and_a_notice_repeats_what_was_not_kept(campaign, go_back):
    foresee, replace = go_back
    assert (foresee()["runs"], foresee()["changes"]) == ([], [])
    finish_run(campaign, *HAUL)
    seen = foresee()
    assert (len(seen["runs"]), seen["changes"]) == (1, [])
    campaign.nuyen.add("Wren", 1500, "Fee")
    campaign.clock.advance(60)
    campaign.deckers.save(campaign.deckers.get("Wren").model_copy(update={"computer": 9}))
    campaign.deckers.add(campaign.deckers.get("Wren").model_copy(update={"name": "Rook"}))
    campaign.scenarios.add(sample.SOURCE.replace(sample.NAME, "Later"), "later")
    campaign.systems.move(HOST, 40, 80)
    assert replace(keep_runs=True, revision=seen["revision"]).status_code == 409
    assert campaign.nuyen.balance("Wren") == 1500

    seen = foresee()
    assert seen["changes"] == [
        "Game time: it goes from 2061-01-01 01:00 to 2061-01-01 00:00",
        "The new decker Rook",
        "Changes to the decker Wren",
        "The new scenario Later",
        f"Places on the map: {HOST}",
        "Wren's nuyen: +1,500 (Fee)",
    ]
    replace(keep_runs=True, revision=seen["revision"]).raise_for_status()
    assert (standing(campaign), campaign.deckers.get("Wren").computer) == ((3, 2, 1, 20), 6)
    (notice,) = campaign.journals.notices.all()
    assert notice.detail.splitlines() == seen["changes"]

    replace().raise_for_status()
    assert standing(campaign) == (0, 0, 0, 0)
    assert all(told in notices(campaign) for told in ("1 run.", "Manifest", "The new decker Rook"))


def test_no_revoked_link_or_pairing_comes_back(campaign, console, request):
    decks = Decks(campaign.db)
    decks.met("red", "Red", "")
    decks.pair("red", "a-key-of-red", 7000)
    old, backup = console.get("/api/links").json(), console.post("/api/backups").json()["name"]
    export = console.get("/api/campaign/export").text
    (secret,) = campaign.db.execute("SELECT secret FROM access").fetchone()
    assert (secret in export, "a-key-of-red" in export) == (False, False)
    released = f'{export}\n[[access]]\nsecret = "{secret}"\n'.replace(
        "port = 7000", 'port = 7000\nkey = "old"'
    )
    console.post("/api/links/renew")
    decks.revoke("red")
    present = console.get("/api/links").json(), decks.all()
    for source in (export, released):
        console.post("/api/campaign/import?replace=true", content=source).raise_for_status()
        assert (console.get("/api/links").json(), decks.all()) == present
        assert console.get(old["tv"]).status_code == 404
    backups.restore_to(elsewhere := campaign.folder / "elsewhere", campaign.folder / backups.FOLDER / backup)
    with contextlib.closing(archive.load(released, "export")) as db:
        replacement.rebuild(imported := campaign.folder / "imported", db)
    for folder in (elsewhere, imported):
        with Campaign(folder) as rebuilt:
            assert not rebuilt.db.execute("SELECT * FROM access").fetchall()
            assert Decks(rebuilt.db).get("Red").paired


def test_another_campaigns_export_takes_everything_and_says_so(campaign, console, tmp_path):
    finish_run(campaign, *HAUL)
    with Campaign.create(tmp_path / "other", "Other") as other:
        Decks(other.db).met("blue", "Blue", "")
        export = archive.export(other.db)
    links, path = console.get("/api/links").json(), "/api/campaign/import"
    lost = console.post(path, content=export).json()["losses"]
    assert (len(lost["runs"]), lost["can_keep_runs"]) == (1, False)
    assert lost["changes"] == ["All of the campaign Test: 1 decker, 3 systems, 1 scenario"]
    refused = console.post(f"{path}?replace=true&keep_runs=true", content=export)
    assert ("cannot be kept" in refused.json()["detail"], campaign.name) == (True, "Test")
    kept = console.post(f"{path}?replace=true", content=export).json()["backup"]
    assert (campaign.name, Decks(campaign.db).get("blue").name) == ("Other", "Blue")
    assert ("Manifest" in notices(campaign), console.get("/api/links").json()) == (True, links)
    with open(kept, "rb") as file:
        console.post(f"{path}?replace=true", content=file.read()).raise_for_status()
    assert standing(campaign) == (3, 2, 1, 20)


def test_a_run_that_settled_before_the_backup_counts_once_or_as_its_later_epoch_has_it(campaign):
    digest = campaign.journals.get(finish_run(campaign, *HAUL)).digest
    assert standing(campaign) == (3, 2, 1, 20)
    backup = backups.make(campaign)
    finish_run(campaign, [ops.TOOK_PAYDATA, "Ledger", 2], name="second.1")
    backups.restore(campaign, backup, KEEP)
    assert standing(campaign)[:3] == (5, 2, 1)
    campaign.journals.begin("run.2", "deck", digest, sample.NAME, True, ("run.1", 0, "later"))
    ahead = backups.restore(campaign, backup, KEEP)
    assert (standing(campaign)[:3], campaign.run_effects.paydata()) == ((2, 0, 0), 2)

    backups.restore(campaign, backup)
    campaign.journals.begin("run.3", "deck", digest, sample.NAME, True, ("run.1", 0, "earlier"))
    backups.restore(campaign, ahead, KEEP)
    epochs = [(entry.name, entry.present) for entry in campaign.journals.epochs("run")]
    assert epochs == [("run.2", True), ("run.3", False), ("run.1", False)]
    assert standing(campaign)[:3] == (2, 0, 0)


def test_a_kept_run_finds_the_decker_and_the_host_under_the_names_that_they_had(campaign):
    backup = backups.make(campaign)
    campaign.deckers.save(campaign.deckers.get("Wren").model_copy(update={"name": "Rook"}), "Wren")
    campaign.systems.edit(campaign.systems.with_every_link(HOST).model_copy(update={"name": "Yard"}), HOST)
    finish_run(campaign, *HAUL[:2], [haul.LEFT_SYSTEM, "Yard", 20, [sheet.PASSIVE_ALERT]])
    assert "Changes to the decker Rook (once Wren)" in backups.losses(campaign, backup).changes
    backups.restore(campaign, backup, KEEP)
    assert standing(campaign) == (3, 2, 1, 20)


def test_accepting_a_run_is_play_that_can_be_lost(campaign):
    finish_run(campaign, *HAUL)
    with campaign.db:
        campaign.db.execute("UPDATE journals SET accepted = 0")
    backup = backups.make(campaign)
    campaign.journals.accept("run")
    assert len(backups.losses(campaign, backup).runs) == 1
    backups.restore(campaign, backup, KEEP)
    assert standing(campaign) == (3, 2, 1, 20)


def test_a_haul_whose_decker_is_not_in_the_backup_is_listed_as_lost(tmp_path):
    with Campaign.create(tmp_path / "empty", "Empty") as campaign:
        backup = backups.make(campaign)
        finish_run(shared(campaign), *HAUL)
        changes = backups.losses(campaign, backup).changes
        assert "The new decker Wren" in changes
        assert any(line.startswith("Wren's paydata: +3") for line in changes)
        backups.restore(campaign, backup, KEEP)
        campaign.deckers.settle()
        assert campaign.journals.get("run").ended
        assert not campaign.db.execute("PRAGMA foreign_key_check").fetchall()


def test_nothing_can_be_written_between_the_safety_copy_and_the_replacement(campaign):
    def safeguard():
        other = sqlite3.connect(campaign.folder / FILE, timeout=0)
        with contextlib.closing(other), pytest.raises(sqlite3.OperationalError, match="locked"):
            other.execute("UPDATE campaign SET clock = 5")
        return backups.make(campaign)

    with contextlib.closing(archive.copy_of(campaign.db)) as db:
        assert replacement.replace(campaign, db, KEEP, safeguard).is_file()


def test_every_table_is_carried_with_a_run_or_is_known_to_stay_behind(campaign):
    carried = {"journals", "compiled", "casting", "sendings", *carried_runs.tables_of_a_run(campaign.db)}
    carried |= {"firefight"}
    settled_again = {"settlements", "paydata", "alarms", "scars"}
    told_as_lost = {"campaign", "deckers", "systems", "scenarios", "uses", "nuyen"}
    told_as_lost |= {"workshop_benches", "workshop_changes", "identities", "handouts", "showings"}
    others = {*replacement.KEPT, "migrations", "replies"}
    assert set(schema.tables(campaign.db)) - carried == settled_again | told_as_lost | others


def test_the_commands_say_what_is_lost_and_keep_runs_when_told(campaign, run_command, tmp_path):
    backup, export = backups.make(campaign), tmp_path / "export.toml"
    run_command("export", export, "--data", campaign.folder)
    with pytest.raises(Problem, match="add --replace"):
        run_command("import", export, campaign.folder)
    for line in (
        ("restore", backup, "--data", campaign.folder),
        ("import", export, campaign.folder, "--replace"),
    ):
        finish_run(campaign, *HAUL)
        campaign.nuyen.add("Wren", 1500, "Fee")
        told = run_command(*line, "--dry-run")
        assert all(part in told for part in ("Manifest", "+1,500 (Fee)", "Nothing was changed"))
        assert campaign.nuyen.balance("Wren") == 1500
        assert "were kept" in run_command(*line, "--keep-runs")
        assert (standing(campaign), campaign.nuyen.balance("Wren")) == ((3, 2, 1, 20), 0)
        assert "were not kept" in run_command(*line)
        assert standing(campaign) == (0, 0, 0, 0)
    finish_run(campaign, *HAUL)
    answer = json.loads(run_command("restore", backup, "--data", campaign.folder, "--json", "--keep-runs"))
    assert (len(answer["losses"]["runs"]), answer["runs_kept"], "before-restore" in answer["kept"]) == (
        1,
        True,
        True,
    )


def test_a_terminal_is_asked(campaign, run_command, monkeypatch):
    monkeypatch.setattr(replacing, "at_a_terminal", lambda: True)
    line = ("restore", backups.make(campaign), "--data", campaign.folder)
    finish_run(campaign, *HAUL)
    campaign.nuyen.add("Wren", 1500, "Fee")
    run_command(*line, typed="\nn\n", status=1)
    assert (campaign.nuyen.balance("Wren"), len(backups.listed(campaign))) == (1500, 1)
    run_command(*line, typed="\ny\n")
    assert (standing(campaign), campaign.nuyen.balance("Wren")) == ((3, 2, 1, 20), 0)

    def meanwhile(*asked, **options):
        campaign.nuyen.add("Wren", 5, "While it asked")
        return True

    monkeypatch.setattr(replacing.typer, "confirm", meanwhile)
    with pytest.raises(Stale):
        run_command(*line)
