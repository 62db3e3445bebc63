"""Defines SR6's house rules: the points on which printings and transcriptions differ."""

from typing import Annotated

from pydantic import Field

from jackpoint.games.kit import scenario
from jackpoint.games.kit.formats import FULL
from jackpoint.games.kit.scenario import choice
from jackpoint.games.sr6.decker import Switch
from jackpoint_rules.sr6 import marks

_SPOOF_DEFENCES = {
    "data processing and firewall": 0,
    "data processing and logic": marks.SPOOF_AGAINST_LOGIC,
    "data processing": marks.SPOOF_AGAINST_DATA_PROCESSING,
}


def _off(description: str) -> bool:
    return Field(False, description=description)


class HouseRules(scenario.HouseRules):
    fewer_initiative_dice: Switch = _off(
        "Cold sim has one Initiative die and hot sim two, not two and three."
    )
    six_minors: Switch = _off("Five Initiative dice give six Minor Actions, not five.")
    slots_by_data_processing: Switch = _off("Data Processing, not the gear, says how many programs run.")
    probe_once: Switch = _off("A Probe is one roll. Another replaces its net hits, and does not add to them.")
    swapped_skills: Switch = _off(
        "Cracking sets bombs, checks hashes, erases signatures and traces, and Electronics disarms."
    )
    spoof_defence: Annotated[str, choice(_SPOOF_DEFENCES, "defence"), FULL] = "data processing and firewall"
    single_firewall: Switch = _off("Unattended, Firewall resists entry and control once, not twice.")
    perception_minor_in_vr: Switch = _off("VR, not a deck or Resonance, makes Perception a Minor Action.")
    upkeep_for_hosts_only: Switch = _off("Forced access to a device adds no Overwatch each round.")
    ic_attack_rating_from_host: Switch = _off("IC has its host's Attack + Sleaze, not twice its rating.")
    blaster_adds_net: Switch = _off("Blaster IC adds its net hits to its damage.")
    filter_soaks_matrix_damage: Switch = _off("Biofeedback Filter helps with Matrix damage instead.")
    dumpshock_slows: Switch = _off("Dumpshock also takes 4 off Initiative.")
    thin_walls: Switch = _off("A metal-laced wall gives a point of noise for 5 metres, not for half a metre.")
    compiling_fades_on_charisma: Switch = _off("Willpower + Charisma soaks the fading of compiling.")
    instant_pulse_storm: Switch = _off("Pulse Storm is not sustained, and lasts through the next round.")
    hide_and_trace_linked: Switch = _off("Hide and Trace Icon are linked to Sleaze with no program too.")
    living_initiative_from_data_processing: Switch = _off(
        "A technomancer's Initiative has Data Processing, not Logic."
    )
    infusion_up_to_four: Switch = _off("Infusion adds no more than 4.")
    backdoors_close_offline: Switch = _off("A backdoor is lost when the decker reboots or jacks out.")
    ic_relaunches: Switch = _off("A host launches crashed IC again.")
    ic_attacks_twice: Switch = _off("IC buys a second attack with its Minor Actions.")

    def bits(self) -> int:
        """Each switch that a deck must know of has a bit of the same name in the rules' `marks`."""
        own = (key for key in HouseRules.model_fields if key not in scenario.HouseRules.model_fields)
        switches = [key for key in own if getattr(self, key) is True and key != "thin_walls"]
        return _SPOOF_DEFENCES[self.spoof_defence] + sum(getattr(marks, key.upper()) for key in switches)
