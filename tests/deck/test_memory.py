"""The memory budget, and how the deck shares a chip's memory with its radio."""

import pytest

from jackpoint.build import firmware, name_table
from jackpoint.rig import memory
from jackpoint.rig.rig import Rig
from jackpoint.rig.wireless import WirelessRig
from jackpoint.virtual.hands import Hands
from tests.support import board_program, games, heaviest, largest, radio, sample, two_areas

pytestmark = pytest.mark.usefixtures("board_heap")

GROW = """
import esp32, gc
held, last = None, 0
def grow(areas):
    global held, last
    for _ in range(areas):
        while True:
            held = [held, bytes(200)]
            largest = max(region[2] for region in esp32.idf_heap_info(esp32.HEAP_DATA))
            heap = gc.mem_alloc() + gc.mem_free() - largest
            if heap > last + 5000:
                break
        last = heap
        say(heap, largest)
def radio():
    import network
    try:
        network.WLAN(network.STA_IF)
        say("radio", max(region[2] for region in esp32.idf_heap_info(esp32.HEAP_DATA)))
    except Exception as error:
        say(error)
"""


def near(line, *measured):
    """The image's figures come from a chip, whose areas have their headers elsewhere."""
    figures = [int(word) for word in line.split() if word.isdecimal()]
    return figures == pytest.approx(measured, abs=256)


def test_the_rigs_heap_grows_in_the_steps_that_were_measured_on_the_real_image(tmp_path):
    lines = board_program.said(tmp_path, f"{GROW}grow(3)\nradio()\nradio()", WirelessRig, memory=memory.ESP32)
    one, two, three, *radio_says = lines
    assert (near(one, 56_000, 110_592), near(two, 112_000, 53_248), near(three, 163_968, 14_336)) == (
        True,
    ) * 3, lines
    assert radio_says[-2:] == ["WiFi Out of Memory", "Wifi Unknown Error"]
    assert "Expected to init 10 rx buffer" in radio_says[0]


def test_the_rigs_radio_starts_beside_two_areas_and_leaves_what_was_measured(tmp_path):
    lines = board_program.said(tmp_path, f"{GROW}grow(2)\nradio()", WirelessRig, memory=memory.ESP32)
    assert near(lines[-1], 32_768), lines


@pytest.mark.parametrize("name", two_areas.SCENARIOS)
def test_it_plays_and_resumes_from_every_record_in_two_areas_with_8_kb_to_spare(tmp_path, name):
    assert two_areas.overflows(tmp_path, name) == []


def test_a_piezo_a_light_and_a_relay_leave_5_kb_to_spare(tmp_path):
    seed, play = two_areas.SCENARIOS["SR3 at every limit"]()
    with two_areas.deck(tmp_path, seed, 5 * 1024, two_areas.EFFECTS) as rig:
        two_areas.played(rig, tmp_path, play)
        assert rig.most_areas == 2


def test_with_a_battery_and_a_datajack_too_3_kb_are_spare_and_a_pull_ends_the_fight(tmp_path):
    pulls, seed = [], 2  # with these dice the decker lasts until the end of the moves

    def pull(hands):
        pulls.append(length := hands.seat.run.length)
        rig.plug(False)
        hands.wait_until(lambda: hands.seat.run.length > length, "the attempt")
        rig.plug(True)
        sample.play(hands, "wait 700, read")

    def play(device, campaign, watch):
        heaviest.play(device, campaign, full=True, pull=pull)

    with two_areas.deck(tmp_path, seed, 3 * 1024, two_areas.EVERY_PART) as rig:
        rig.plug(True)
        two_areas.played(rig, tmp_path, play)
        assert (rig.most_areas, bool(pulls)) == (2, True)


def test_the_longest_result_can_be_read_in_detail_with_every_part_fitted(tmp_path, campaign):
    with (
        two_areas.deck(tmp_path, heaviest.SEED, 3 * 1024, two_areas.EVERY_PART) as rig,
        radio.plugged_in(rig, campaign, heaviest.source(full=True)) as hands,
    ):
        sample.play(hands, f"pick {heaviest.NAME}, read, pick Jack in, read, pick Citadel, ok, wait 1000")
        assert hands.screen.shows("CITADEL")
        for _ in range(12):
            sample.play(hands, "hold ok, expect In detail, back, down")
        assert rig.most_areas == 2


def test_all_four_games_fit_on_one_deck_that_is_never_restarted(tmp_path, campaign):
    """SR3, the largest, comes last, when the names of the others have been left behind."""
    with two_areas.deck(tmp_path, sample.SEED) as rig:
        with radio.dialled(rig, campaign) as hands:
            for game in games.SAMPLES:
                for runs in (games, largest):
                    name = sample.send(hands, campaign, runs.source(game))
                    sample.play(hands, runs.script(game) if runs is largest else f"pick {name}, wait 500")
                    two_areas.leave(hands)
                    campaign.scenarios.remove(name)
                    sample.play(hands, "read")
            heaviest.play(hands.device, campaign, full=True)
        assert (rig.most_areas, sum(run.ended for run in campaign.journals.latest(9))) == (2, 7)


def test_every_name_of_the_firmware_is_loaded_at_power_on():
    """But for those of the optional parts, which a deck that has them loads with the parts."""
    modules = name_table.on_every_deck(firmware.modules(public_too=True))
    wanted = {name for code in modules for name in name_table.names_in(code)}
    assert not {"read_uv", "jackpoint_deck.parts.battery", "duty_u16"} & wanted
    assert not {"jacking_out", "help_pages"} & wanted  # a bundled family is called by its key
    assert {"radio_restart", "jackpoint_deck.text", "{}/{:06d}", "initiative_dice"} < wanted
    assert wanted <= set(name_table.names_in(firmware.image()[f"{firmware.HOME}/{name_table.PATH}"]))


def test_the_names_leave_room_for_forty_more_in_five_tables(tmp_path):
    """A sixth would take 4.5 KB at once. Each game adds some as it is loaded, and a maker's needs its own."""
    program = """
import gc
from jackpoint_deck.board import esp32
deck = esp32.assemble()
loader.module("jackpoint_rules.sr3")
def cost(count):
    gc.collect()
    before = gc.mem_alloc()
    for number in range(count):
        hasattr(sys, "n%d" % number)
    gc.collect()
    return gc.mem_alloc() - before
say(cost(40), cost(800))
"""
    (line,) = board_program.said(tmp_path, program, memory=memory.ESP32)
    forty, past_the_fifth = map(int, line.split())
    assert forty < 1000 < 7000 < past_the_fifth


def test_random_presses_in_random_scenarios_keep_to_two_areas(tmp_path):
    areas, records = two_areas.evening(tmp_path, seed=1, runs=3, presses=200)
    assert (areas, records > 30) == (2, True)


@pytest.mark.parametrize(
    ("chip", "least", "most"),
    [
        (memory.ESP32, 100_000, 104_000),
        (memory.Memory(65_536, (114_688, 40_000)), 115_000, 120_000),  # a larger first area, as on a C3
        (memory.Memory(65_536, (240_000, 40_000)), 235_000, 248_000),
        (memory.WITH_PSRAM, 1_000_000, 2_100_000),
    ],
)
def test_a_board_with_more_memory_uses_it(tmp_path, chip, least, most):
    program = "from jackpoint_deck.board import chip\nchip.limit_heap()\nsay(loader.ceiling)"
    (ceiling,) = board_program.said(tmp_path, program, memory=chip)
    assert least <= int(ceiling) <= most


def test_with_psram_the_rules_stay_in_memory_and_are_read_from_flash_less(tmp_path):
    def played(chip):
        with Rig(tmp_path / str(chip.first_area), seed=sample.SEED, memory=chip) as rig:
            sample.play(Hands(rig), sample.SCRIPT.replace("pick Cold Storage", "pick Practice"))
            return rig.heap(), rig.flash.read_bytes

    (plain_heap, plain_read), (roomy_heap, roomy_read) = played(memory.ESP32), played(memory.WITH_PSRAM)
    assert (plain_heap < 104_000 < roomy_heap, roomy_read < plain_read) == (True, True)
