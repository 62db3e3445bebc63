"""The Matrix actions, and what Edge buys."""

from typing import Final

PROBE: Final = 803
"""Probe
Spend a minute looking for a backdoor. Only a glitch alerts it. More probing makes entry easier."""
BACKDOOR_ENTRY: Final = 804
"""Backdoor Entry
Take Admin access quietly, with no Overwatch for holding it. A failure closes the backdoor."""
BRUTE_FORCE: Final = 805
"""Brute Force
Take the next level of access now. It raises the alarm, and Overwatch rises while you hold it."""
FORCE_ADMIN: Final = 806
"""Force to Admin
Brute Force, two levels at once. It has two more dice against you, and four more Defense Rating."""
DROP_ACCESS: Final = 807
"""Drop access
Give up hacked access, which ends its Overwatch each round. A Minor Action."""
COPY: Final = 808
"""Copy
Edit File: take a copy, and read it. It needs User access."""
ALTER: Final = 809
"""Alter
Edit File: change one detail. Tell the table what."""
ERASE: Final = 810
"""Erase
Edit File: delete it."""
PLANT_FILE: Final = 811
"""Plant a file
Edit File: create one in this host. Tell the table what it says."""
FALSIFY: Final = 812
"""Edit File
Falsify what it reports. Keeping up a live feed takes a Major Action each round."""
CRACK_FILE: Final = 813
"""Crack File
Remove its encryption. It needs User access."""
DISARM_BOMB: Final = 814
"""Disarm bomb
Disarm Data Bomb. Without a net hit it goes off."""
SET_BOMB: Final = 815
"""Set Data Bomb
Its rating is your net hits. It needs Admin access."""
ENCRYPT_FILE: Final = 816
"""Encrypt File
Your hits become its encryption."""
HASH_CHECK: Final = 817
"""Hash Check
Sift this host for a file that no scan shows. Each net hit halves the candidates."""
CONTROL_DEVICE: Final = 818
"""Control Device
Work it until you let go. It needs User access, or for some devices Admin."""
SPOOF_COMMAND: Final = 819
"""Spoof Command
Give it one forged order. It needs no access, and adds to Overwatch."""
WATCH: Final = 820
"""Watch
Control Device: see and hear what it does."""
JUMP_IN: Final = 821
"""Jump in
Jump into Rigged Device. It needs VR, a control rig and User access."""
LET_GO: Final = 822
"""Let go
It goes back to its own setting, unless yours lasts."""
SNOOP: Final = 823
"""Snoop
Read its traffic while your Admin access lasts."""
TRACE_ICON: Final = 824
"""Trace Icon
Find where it is in the world. It needs Admin access."""
REBOOT_DEVICE: Final = 825
"""Reboot Device
It is offline until the next round ends, and your access is lost. It needs Admin access."""
FORMAT_DEVICE: Final = 826
"""Format Device
It will not come back from its next reboot. It needs Admin access."""
CRASH_PROGRAM: Final = 827
"""Crash Program
One of its programs is out until it reboots. It needs Admin access."""
DATA_SPIKE: Final = 828
"""Data Spike
Half your Attack, plus net hits, as Matrix damage."""
TARPIT: Final = 829
"""Tarpit
One box plus net hits, and as much off its Data Processing. At 0 it cannot act."""
ERASE_SIGNATURE: Final = 830
"""Erase signature
Erase Matrix Signature. It needs Resonance and User access."""
STUDY: Final = 831
"""Study
Matrix Perception on this alone. A net hit gives its rating and any bomb. Two give all, and your odds."""

SCAN: Final = 832
"""Scan
One Matrix Perception test against everything within sight. Each 5 or 6 is a hit."""
SEARCH: Final = 833
"""Matrix Search
Look something up. Each roll takes ten minutes, and the hits add up."""
ENTER: Final = 834
"""Enter
Go inside. From there you see nothing outside. A Minor Action."""
EXIT_HOST: Final = 835
"""Exit host
Step back outside, where its IC cannot follow. A Minor Action."""
MOVE: Final = 836
"""Move
Go to another area. In a host, that brings Patrol IC at once. A Minor Action."""
HIDE: Final = 837
"""Hide
Drop out of sight, so that it must spot you anew."""
FULL_DEFENSE: Final = 838
"""Full Defense
Full Matrix Defense: add your Firewall to your defence until your next turn."""
CHECK_OVERWATCH: Final = 839
"""Check Overwatch
Four hits tell you your Overwatch Score."""
JAM_SIGNALS: Final = 840
"""Jam Signals
Your hits are noise within 100 metres, until you do something else."""
SEND_MESSAGE: Final = 841
"""Send Message
Say it at the table. A Minor Action."""
CHANGE_ICON: Final = 842
"""Change Icon
Describe your new look at the table. It fools no Matrix Perception test. A Minor Action."""
WAIT: Final = 843
"""Wait
Let time pass. Forced access adds to Overwatch all the while."""
END_TURN: Final = 844
"""End turn
Give up the rest of your turn. A Major Action that you save can answer an attack."""
RECONFIGURE: Final = 845
"""Reconfigure
Swap two attributes, or move a bonus point. Hacked access freezes Attack and Sleaze."""
PROGRAMS: Final = 846
"""Programs
Start one, or stop it. A Minor Action."""
SWITCH_MODE: Final = 847
"""Mode
Switch Interface Mode. A Minor Action."""
RUN_SILENT: Final = 848
"""Run silent
A spider has to search for you if you do. A Minor Action."""
REBOOT: Final = 849
"""Reboot
Clears Overwatch, and all your hacked access. You start again outside every host."""
JACK_OUT: Final = 850
"""Jack out
End the run. You drop to AR first if you can, to be spared dumpshock. A link-lock makes it a test."""
CALL_FOR_HELP: Final = 851
"""Call for help
The GM says whether somebody pulls your plug. That ends the run, with dumpshock."""
AUTO_END: Final = 852
"""Auto end turn
Your turn ends once no Major Action is left. Turn it off to use Minor Actions after that."""
OFFER_EDGE: Final = 853
"""Offer Edge
After a roll that Edge could save, the deck asks."""

ADD_EDGE: Final = 854
"""Add Edge dice
Your next action has your Edge attribute as more dice, and its 6s are rolled again."""
EMERGENCY_BOOST: Final = 855
"""Emergency Boost
One more of a Matrix attribute, for your next test."""
HOG: Final = 856
"""Hog
If your next attack hits, the target loses 2 Data Processing and a program for some rounds."""
SIGNAL_SCREAM: Final = 857
"""Signal Scream
Your next action ignores noise."""
TECHNOBABBLE: Final = 858
"""Technobabble
Charisma stands for Logic in your next test that uses it."""
UNDER_THE_RADAR: Final = 859
"""Under the Radar
Your next illegal action in this round adds nothing to Overwatch."""
JINX: Final = 860
"""Jinx
In your next opposed action, the other side's 2s count towards a glitch."""
QUICKEN: Final = 861
"""+3 Initiative
For the rest of this fight."""
SAP_EDGE: Final = 862
"""Sap foe's Edge
It loses one, if it has any."""
GIVE_EDGE: Final = 863
"""Give ally Edge
One of your team gains a point."""
HEAL_STUN: Final = 864
"""Heal 1 Stun
It heals fading too."""
HEAL_PHYSICAL: Final = 865
"""Heal 1 Physical
It heals fading too."""
STROKE_OF_LUCK: Final = 866
"""Stroke of luck
Agree with the GM what goes your way."""

KEEP_EDGE: Final = 867
"""Keep your Edge
Let the roll stand."""
REROLL_THEIRS: Final = 868
"""Reroll their hit ({})
It is a miss two times in three."""
REROLL_ONE: Final = 869
"""Reroll a miss ({})
It is a hit one time in three."""
RAISE_A_FOUR: Final = 870
"""Turn a 4 to 5 ({})
That makes it a hit."""
BUY_A_HIT: Final = 871
"""One more hit ({})
It needs no roll."""
REROLL_MISSES: Final = 872
"""Reroll misses ({})
Roll every miss again."""

# fmt: off
EDITS: Final = (COPY, ALTER, ERASE, PLANT_FILE, FALSIFY)
ATTACKS: Final = (DATA_SPIKE, TARPIT)
FORCINGS: Final = (BRUTE_FORCE, FORCE_ADMIN)
ON_THE_DECK: Final = (RECONFIGURE, PROGRAMS, SWITCH_MODE, RUN_SILENT, REBOOT, AUTO_END, OFFER_EDGE)
WAYS_OUT: Final = (JACK_OUT, CALL_FOR_HELP)
BOOSTS: Final = (
    ADD_EDGE, EMERGENCY_BOOST, HOG, SIGNAL_SCREAM, TECHNOBABBLE, UNDER_THE_RADAR, JINX, QUICKEN, SAP_EDGE,
    GIVE_EDGE, HEAL_STUN, HEAL_PHYSICAL, STROKE_OF_LUCK,
)
MATRIX_BOOSTS: Final = (EMERGENCY_BOOST, HOG, SIGNAL_SCREAM, TECHNOBABBLE, UNDER_THE_RADAR)
# fmt: on
