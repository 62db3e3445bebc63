import pytest

from tests.support.sr3_table import ic, program


def attack(*options, rating=6):
    return program("Attack", rating, *options, damage="M")


def test_the_books_cascading_killer_5_on_green_6_becomes_killer_7_on_green_8(table):
    run = table(
        ic("killer", 5, "cascading"),
        host={"code": "green", "security": 6},
        programs=[program("Armor", loaded=False)],
    )
    assert [len(run.play("Wait").roll("attacks").faces) for _ in range(4)] == [6, 7, 8, 8]
    powers = [run.play("Wait", hits={"attacks": 1, "Resist": 4}).roll("Resist").target for _ in range(4)]
    assert powers == [5, 6, 7, 7]


@pytest.mark.parametrize(("lower", "most"), [(False, 14), (True, 11)])
def test_a_house_rule_picks_the_cap_on_cascading(table, lower, most):
    run = table(ic("killer", 2, "cascading"), host={"code": "red"}, house_rules={"lower_cascade": lower})
    assert [len(run.play("Wait").roll("attacks").faces) for _ in range(9)][-1] == most


@pytest.mark.parametrize(("option", "dice"), [("expert offense 2", (8, 4)), ("expert defense 2", (4, 8))])
def test_the_books_expert_blaster_on_red_6_trades_attack_dice_for_resistance(table, option, dice):
    run = table(ic("blaster", 5, option), host={"code": "red", "security": 6})
    resisted = run.play("Blaster", "Attack", hits={"Attack": 1, "resists": 4}).roll("resists")
    assert (len(run.play("Wait").roll("attacks").faces), len(resisted.faces)) == dice


def test_the_books_armored_ic_resists_attack_6_against_4(table):
    assert (
        table(ic("killer", 6, "armor")).play("Killer", "Attack", hits={"Attack": 1}).roll("resists").target
        == 4
    )


@pytest.mark.parametrize(
    ("defence", "options", "target"),
    [
        ("shield", (), 7),
        ("shield", ["penetration"], 5),
        ("shield", ["chaser"], 9),
        ("shift", (), 7),
        ("shift", ["chaser"], 5),
        ("shift", ["penetration"], 9),
        ("armor", ["targeting"], 3),
    ],
)
def test_shield_and_shift_and_their_counters(table, defence, options, target):
    run = table(ic("killer", 6, defence), programs=[attack(*options)])
    assert run.play("Killer", "Attack").roll("Attack").target == target


def test_a_party_is_harder_to_hit_and_hits_less_even_after_a_loss(table):
    run = table(*(ic(kind, 4, "party cluster") for kind in ("killer", "blaster", "sparky")))
    assert run.play("Killer", "Attack", hits={"Attack": 4}).roll("Attack").target == 5 + 3
    run.play("No")
    outcome = run.play("Blaster", "Attack")
    assert (outcome.roll("Attack").target, outcome.roll("Sparky-4 attacks").target) == (5 + 3, 4 + 2)


def test_crashing_a_trap_wakes_what_it_hides(table):
    run = table(ic("probe", trap=ic("blaster", 3)))
    assert "Blaster-3" not in run.menu()
    run.play("Probe", "Attack", hits={"Attack": 4})
    assert "Blaster-3 B closes in!" in run.play("Yes").told


def test_a_construct_is_one_icon_that_uses_its_parts_in_turn(table):
    run = table(ic("construct", 5, payload=[ic("killer", 4), ic("acid", 3), ic("probe", 3)]))
    assert [label for label in run.menu() if "-" in label] == ["Construct-5"]
    first = run.play("Wait", hits={"attacks": 1, "Resist": 6})
    assert (len(first.roll("attacks").faces), first.roll("Resist").modifiers[0]) == (7 + 2, ("Power", 4))
    assert run.play("Wait", hits={"attacks": 1}).roll("Bod").target == 3
    assert run.play("Construct", "Analyze IC", hits={"Analyze": 1}).rolls("Probe-3 probes")
    run.play("Construct", "Attack", hits={"Attack": 4})
    run.play("No")
    assert run.tally == 5
    assert not run.play("This system", "Analyze Security").rolls("probes")


def test_an_option_stays_off_the_form_until_the_ic_is_analyzed(table):
    run = table(ic("killer", 6, "shield"), secret=True)
    assert "Shield" not in run.menu("Unknown IC", "Attack")
    assert "Option: Shield" in run.play("Unknown IC", "Analyze IC", hits={"Analyze": 1}).told
    assert run.menu("Killer", "Attack")["Shield"] == "+2"
