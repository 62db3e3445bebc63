"""What can be done once inside, under the full rules."""

import pytest

from jackpoint_rules.contract import GM
from tests.support.sr6_matrix import KIOSK, VAULT, fresh, inside, named, outside, pool, rolls
from tests.support.story import No


def ledger(**more):
    return {"icons": [VAULT["icons"][0] | more]}


def door(**more):
    return {"devices": [VAULT["devices"][0] | more]}


def test_edit_file_copies_alters_and_erases_and_the_story_hears_of_each(story):
    goals = [{"text": deed, deed: "Ledger"} for deed in ("got", "read", "edited", "erased")]
    run = inside(story, goals=goals)
    done = run.do("Ledger", "Copy", rolls=rolls(2, 2))
    assert (pool(done, "Copy"), pool(done, "defends")) == (11, 11)
    assert done.told[1:] == ["Copied Ledger.", "Two sets of books.", "Goal done: got", "Goal done: read"]
    assert "Goal done: edited" in run.do("Ledger", "More", "Alter", rolls=rolls(1, 0)).told
    assert "Goal done: erased" in run.do("Ledger", "More", "Erase", rolls=rolls(1, 0)).told
    assert "Ledger" not in run.menu()
    assert run.do("Vault", "More", "Plant a file", rolls=rolls(1, 0)).cues == ["Planted a file in Vault."]


def test_an_outsider_reads_only_what_is_broadcast(story):
    run = outside(story, vault=ledger(broadcast=True))
    assert run.do("Ledger", "Copy").told == ["Copied Ledger.", "Two sets of books."]
    with pytest.raises(No, match="needs User access"):
        inside(story, 0, vault={"entry": "outsider"}).do("Ledger", "Copy")


def test_an_encrypted_file_must_be_cracked_and_decryption_helps_at_a_point_of_overwatch(story):
    run = inside(story, vault=ledger(encryption=3), moth={"programs": ["decryption", "encryption"]})
    with pytest.raises(No, match="Crack it first"):
        run.do("Ledger", "Copy")
    done = run.do("Ledger", "Crack File", rolls=rolls(2, 2))
    assert (pool(done, "Crack"), pool(done, "defends"), run.state.decker.overwatch) == (14, 6, 3)
    done = run.do("Ledger", "More", "Encrypt File", rolls=rolls(4))
    assert (pool(done, "Encrypt"), named(run.state, "Ledger").encryption) == (13, 4)


def test_a_bomb_deals_twice_its_rating_once_and_may_take_the_file_with_it(story):
    run = inside(story, vault=ledger(bomb=3))
    done = run.do("Ledger", "Copy", rolls=rolls(1, 0, 2))
    assert (pool(done, "Soak"), done.told[-1]) == (4, "Data bomb hits Moth for 4.")
    assert "Two sets of books." in done.told
    assert not run.do("Ledger", "Copy", rolls=rolls(1, 0)).rolls("Soak")
    run = inside(story, vault=ledger(bomb=1, bomb_erases=True), moth={"programs": ["defuse"], "body": 6})
    done = run.do("Ledger", "Copy", rolls=rolls(1, 0, 2))
    assert (pool(done, "Soak"), "Erased Ledger." in done.told, "Copied Ledger." in done.told) == (
        6,
        True,
        False,
    )
    run = inside(story, vault=ledger(bomb=3, passcode=True))
    assert not run.do("Ledger", "Copy", rolls=rolls(1, 0)).rolls("Soak")


@pytest.mark.parametrize(("theirs", "result"), [(1, "is disarmed."), (2, "goes off!")])
def test_study_shows_a_bomb_and_disarming_it_takes_a_net_hit(story, theirs, result):
    run = inside(story, vault=ledger(bomb=3))
    assert "Disarm bomb" not in run.menu("Ledger")
    assert "Ledger has a data bomb!" in run.do("Ledger", "Study", rolls=rolls(1, 0)).told
    assert "Its bomb will go off!" in run.menu("Ledger", "Copy")
    done = run.do("Ledger", "Disarm", rolls=rolls(2, theirs, 0))
    assert (pool(done, "Disarm"), pool(done, "defends"), done.told[1]) == (
        12,
        6,
        f"The bomb on Ledger {result}",
    )


@pytest.mark.parametrize(("house", "dice"), [({}, 11), ({"swapped_skills": True}, 12)])
def test_a_bomb_is_set_at_the_net_hits_by_an_admin(story, house, dice):
    done = inside(story, house=house).do("Ledger", "More", "Set Data Bomb", "Erase the", rolls=rolls(5, 2))
    assert (pool(done, "Set Data"), pool(done, "defends")) == (dice, 8)
    assert done.cues == ["Set a data bomb on Ledger, at rating 3."]
    with pytest.raises(No, match="needs Admin"):
        inside(story, 1).do("Ledger", "More", "Set Data Bomb")


def test_hash_check_halves_32_candidates_for_each_net_hit_and_once_more_on_a_repeat(story):
    run = inside(story, vault=ledger(buried=True))
    assert "Ledger" not in " ".join(run.do("Scan", rolls=rolls(10)).told)
    assert run.do("Vault", "Hash Check", rolls=rolls(6)).told[1] == "8 files are left to sift."
    done = run.do("Vault", "Hash Check", rolls=rolls(6))
    assert (pool(done, "Hash"), done.told[1]) == (9, "You find Ledger.")
    run = inside(story, vault=ledger(buried=True) | {"hash_known": True})
    assert run.do("Vault", "Hash Check", rolls=rolls(6)).told[1] == "You find Ledger."


@pytest.mark.parametrize(
    ("defence", "dice"),
    [("data processing and firewall", 13), ("data processing and logic", 9), ("data processing", 6)],
)
def test_an_outsider_opens_a_door_by_spoof_command(story, defence, dice):
    run = outside(story, house={"spoof_defence": defence}, vault={"willpower": 3})
    assert run.menu("Door")["Open"] == "Spoof"
    done = run.do("Door", "Open", rolls=rolls(3, 3))
    assert (pool(done, "Spoof"), pool(done, "defends"), done.cues) == (12, dice, ["Door is now OPEN."])
    assert run.state.decker.overwatch == 3


def test_a_drone_resists_a_spoof_with_its_pilot(story):
    run = outside(story, devices=[KIOSK | {"pilot": 6}])
    done = run.do("Kiosk", "More", "Spoof", "Something else", rolls=rolls(1, 0))
    assert (pool(done, "defends"), done.cues) == (10, ["Kiosk obeys Moth."])


@pytest.mark.parametrize(("house", "dice"), [({}, 14), ({"single_firewall": True}, 7)])
def test_a_user_controls_a_device_with_one_test_until_they_let_go(story, house, dice):
    run = inside(story, 1, house=house)
    done = run.do("Door", "Open", rolls=rolls(1, 1))
    assert (pool(done, "Control Device"), pool(done, "defends")) == (11, dice)
    assert run.do("Door", "Lock").told == ["Door is now LOCKED."]
    run.do("Door", "Open")
    run.do("Exit host")
    assert run.menu()["Door"] == "OPEN"
    assert "Door is now LOCKED." in run.do("Vault", "Drop access").told


def test_control_may_need_admin_and_fails_against_a_rigger(story):
    run = inside(story, 1, vault=door(needs_admin=True))
    assert run.menu("Door")["Open"] == "Spoof"
    with pytest.raises(No, match="needs Admin"):
        run.do("Door", "More", "Control Device")
    run = inside(story, vault=door(rigged=True))
    assert run.do("Door", "Open", rolls=rolls(5, 0)).told[1:] == ["A rigger is jumped into Door."]


def test_a_looped_feed_takes_a_major_action_each_round(story):
    run = inside(story, moth={"mode": "AR"})
    assert run.do("Camera", "Watch", rolls=rolls(1, 0)).told[1] == "Camera: A guard yawns."
    fresh(run, minors=2)
    assert "Camera is now LOOPED." in run.do("Camera", "Loop", rolls=rolls(1, 0)).told
    assert (run.state.turn, run.state.decker.majors) == (2, 0)
    assert "Camera is now LIVE." in run.do("Camera", "Let go").told
    run.do("End turn")
    assert run.state.decker.majors == 1


def test_jumping_in_needs_vr_and_a_rig_and_no_test_with_permission(story):
    van = KIOSK | {"adapted": True, "access": "user"}
    assert "Jump in" not in outside(story, devices=[van]).menu("Kiosk")
    with pytest.raises(No, match="needs VR"):
        outside(story, devices=[van], moth={"control_rig": True, "mode": "AR"}).do("Kiosk", "Jump in")
    run = outside(story, devices=[van], moth={"control_rig": True})
    assert run.do("Kiosk", "Jump in").told == ["Moth is jumped into Kiosk."]
    run = inside(story, vault=door(adapted=True), moth={"control_rig": True})
    assert pool(run.do("Door", "Jump in", rolls=rolls(1, 0)), "defends") == 14


def test_an_admin_snoops_and_traces(story):
    phone = KIOSK | {"access": "admin", "feed": "Call me.", "location": "Pier 9.", "sleaze": 1}
    run = outside(story, devices=[phone], vault={"access": "admin", "virtual": True})
    done = run.do("Kiosk", "Snoop", rolls=rolls(1, 0))
    assert (pool(done, "Snoop"), pool(done, "defends"), done.told[2]) == (12, 8, "Kiosk: Call me.")
    done = run.do("Kiosk", "Trace Icon", rolls=rolls(1, 0))
    assert (pool(done, "Trace"), pool(done, "defends"), done.cues) == (10, 5, ["Traced Kiosk: Pier 9."])
    assert "nowhere" in run.do("Vault", "More", "Trace Icon", rolls=rolls(1, 0)).cues[0]


def test_a_rebooted_device_is_back_after_the_next_round_unless_it_was_formatted(story):
    run = outside(story, goals=[{"text": "Brick it", "crashed": "Kiosk"}])
    run.do("Device", "Kiosk", "access", dial=2, who=GM)
    assert run.do("Kiosk", "More", "Reboot Device", rolls=rolls(1, 0)).cues == ["Kiosk goes offline."]
    run.do("More", "End turn")
    assert "Kiosk" not in " ".join(run.do("Scan", rolls=rolls(1)).told)
    run.do("More", "End turn")
    run.do("Scan", rolls=rolls(1))
    assert run.menu("Kiosk")["Your access"] == "Outsider"
    run.do("Device", "Kiosk", "access", dial=2, who=GM)
    run.do("Kiosk", "More", "Format Device", rolls=rolls(1, 0))
    done = run.do("Kiosk", "More", "Reboot Device", rolls=rolls(1, 0))
    assert done.cues == ["Kiosk is bricked.", "Goal done: Brick it"]


def test_a_search_is_an_extended_test_of_ten_minutes_a_roll_and_browse_rerolls_a_miss(story):
    rumour = [{"name": "The owner", "threshold": 5, "result": "In debt."}]
    run = outside(story, searches=rumour, moth={"programs": ["browse"]})
    done = run.do("Matrix Search", "The owner", rolls=rolls(2, 1))
    assert (pool(done, "Search"), done.told[-1], run.state.seconds) == (
        10,
        "Nothing yet. Hits so far: 3.",
        600,
    )
    done = run.do("Matrix Search", "The owner", rolls=rolls(2, 0))
    assert (pool(done, "Search"), done.told[-1], run.state.decker.edge) == (9, "The owner: In debt.", 3)


def test_what_the_table_tells_is_a_cue(story):
    run = outside(story)
    assert run.do("More", "Send Message").cues == ["Moth: Send Message."]
    assert run.do("More", "Change Icon").cues == ["Moth: Change Icon."]
    assert run.do("More", "Jam Signals", rolls=rolls(3)).cues == [
        "Moth jams everything within 100 m: noise 3."
    ]
