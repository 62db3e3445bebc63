"""The Matrix actions, and what Edge buys."""

from typing import Final

PROBE: Final = 799
"""Probe
Spend a minute looking for a backdoor. Only a glitch alerts it. More probing makes entry easier."""
BACKDOOR_ENTRY: Final = 800
"""Backdoor Entry
Take Admin access quietly, with no Overwatch for holding it. A failure closes the backdoor."""
BRUTE_FORCE: Final = 801
"""Brute Force
Take the next level of access now. It raises the alarm, and Overwatch rises while you hold it."""
FORCE_ADMIN: Final = 802
"""Force to Admin
Brute Force, two levels at once. It has two more dice against you, and four more Defense Rating."""
DROP_ACCESS: Final = 803
"""Drop access
Give up hacked access, which ends its Overwatch each round. A Minor Action."""
COPY: Final = 804
"""Copy
Edit File: take a copy, and read it. It needs User access."""
ALTER: Final = 805
"""Alter
Edit File: change one detail. Tell the table what."""
ERASE: Final = 806
"""Erase
Edit File: delete it."""
PLANT_FILE: Final = 807
"""Plant a file
Edit File: create one in this host. Tell the table what it says."""
FALSIFY: Final = 808
"""Edit File
Falsify what it reports. Keeping up a live feed takes a Major Action each round."""
CRACK_FILE: Final = 809
"""Crack File
Remove its encryption. It needs User access."""
DISARM_BOMB: Final = 810
"""Disarm bomb
Disarm Data Bomb. Without a net hit it goes off."""
SET_BOMB: Final = 811
"""Set Data Bomb
Its rating is your net hits. It needs Admin access."""
ENCRYPT_FILE: Final = 812
"""Encrypt File
Your hits become its encryption."""
HASH_CHECK: Final = 813
"""Hash Check
Sift this host for a file that no scan shows. Each net hit halves the candidates."""
CONTROL_DEVICE: Final = 814
"""Control Device
Work it until you let go. It needs User access, or for some devices Admin."""
SPOOF_COMMAND: Final = 815
"""Spoof Command
Give it one forged order. It needs no access, and adds to Overwatch."""
WATCH: Final = 816
"""Watch
Control Device: see and hear what it does."""
JUMP_IN: Final = 817
"""Jump in
Jump into Rigged Device. It needs VR, a control rig and User access."""
LET_GO: Final = 818
"""Let go
It goes back to its own setting, unless yours lasts."""
SNOOP: Final = 819
"""Snoop
Read its traffic while your Admin access lasts."""
TRACE_ICON: Final = 820
"""Trace Icon
Find where it is in the world. It needs Admin access."""
REBOOT_DEVICE: Final = 821
"""Reboot Device
It is offline until the next round ends, and your access is lost. It needs Admin access."""
FORMAT_DEVICE: Final = 822
"""Format Device
It will not come back from its next reboot. It needs Admin access."""
CRASH_PROGRAM: Final = 823
"""Crash Program
One of its programs is out until it reboots. It needs Admin access."""
DATA_SPIKE: Final = 824
"""Data Spike
Half your Attack, plus net hits, as Matrix damage."""
TARPIT: Final = 825
"""Tarpit
One box plus net hits, and as much off its Data Processing. At 0 it cannot act."""
ERASE_SIGNATURE: Final = 826
"""Erase signature
Erase Matrix Signature. It needs Resonance and User access."""
STUDY: Final = 827
"""Study
Matrix Perception on this alone. A net hit gives its rating and any bomb. Two give all, and your odds."""

SCAN: Final = 828
"""Scan
One Matrix Perception test against everything within sight. Each 5 or 6 is a hit."""
SEARCH: Final = 829
"""Matrix Search
Look something up. Each roll takes ten minutes, and the hits add up."""
ENTER: Final = 830
"""Enter
Go inside. From there you see nothing outside. A Minor Action."""
EXIT_HOST: Final = 831
"""Exit host
Step back outside, where its IC cannot follow. A Minor Action."""
MOVE: Final = 832
"""Move
Go to another area. In a host, that brings Patrol IC at once. A Minor Action."""
HIDE: Final = 833
"""Hide
Drop out of sight, so that it must spot you anew."""
FULL_DEFENSE: Final = 834
"""Full Defense
Full Matrix Defense: add your Firewall to your defence until your next turn."""
CHECK_OVERWATCH: Final = 835
"""Check Overwatch
Four hits tell you your Overwatch Score."""
JAM_SIGNALS: Final = 836
"""Jam Signals
Your hits are noise within 100 metres, until you do something else."""
SEND_MESSAGE: Final = 837
"""Send Message
Say it at the table. A Minor Action."""
CHANGE_ICON: Final = 838
"""Change Icon
Describe your new look at the table. It fools no Matrix Perception test. A Minor Action."""
WAIT: Final = 839
"""Wait
Let time pass. Forced access adds to Overwatch all the while."""
END_TURN: Final = 840
"""End turn
Give up the rest of your turn. A Major Action that you save can answer an attack."""
RECONFIGURE: Final = 841
"""Reconfigure
Swap two attributes, or move a bonus point. Hacked access freezes Attack and Sleaze."""
PROGRAMS: Final = 842
"""Programs
Start one, or stop it. A Minor Action."""
SWITCH_MODE: Final = 843
"""Mode
Switch Interface Mode. A Minor Action."""
RUN_SILENT: Final = 844
"""Run silent
A spider has to search for you if you do. A Minor Action."""
REBOOT: Final = 845
"""Reboot
Clears Overwatch, and all your hacked access. You start again outside every host."""
JACK_OUT: Final = 846
"""Jack out
End the run. You drop to AR first if you can, to be spared dumpshock. A link-lock makes it a test."""
CALL_FOR_HELP: Final = 847
"""Call for help
The GM says whether somebody pulls your plug. That ends the run, with dumpshock."""
AUTO_END: Final = 848
"""Auto end turn
Your turn ends once no Major Action is left. Turn it off to use Minor Actions after that."""
OFFER_EDGE: Final = 849
"""Offer Edge
After a roll that Edge could save, the deck asks."""

ADD_EDGE: Final = 850
"""Add Edge dice
Your next action has your Edge attribute as more dice, and its 6s are rolled again."""
EMERGENCY_BOOST: Final = 851
"""Emergency Boost
One more of a Matrix attribute, for your next test."""
HOG: Final = 852
"""Hog
If your next attack hits, the target loses 2 Data Processing and a program for some rounds."""
SIGNAL_SCREAM: Final = 853
"""Signal Scream
Your next action ignores noise."""
TECHNOBABBLE: Final = 854
"""Technobabble
Charisma stands for Logic in your next test that uses it."""
UNDER_THE_RADAR: Final = 855
"""Under the Radar
Your next illegal action in this round adds nothing to Overwatch."""
JINX: Final = 856
"""Jinx
In your next opposed action, the other side's 2s count towards a glitch."""
QUICKEN: Final = 857
"""+3 Initiative
For the rest of this fight."""
SAP_EDGE: Final = 858
"""Sap foe's Edge
It loses one, if it has any."""
GIVE_EDGE: Final = 859
"""Give ally Edge
One of your team gains a point."""
HEAL_STUN: Final = 860
"""Heal 1 Stun
It heals fading too."""
HEAL_PHYSICAL: Final = 861
"""Heal 1 Physical
It heals fading too."""
STROKE_OF_LUCK: Final = 862
"""Stroke of luck
Agree with the GM what goes your way."""

KEEP_EDGE: Final = 863
"""Keep your Edge
Let the roll stand."""
REROLL_THEIRS: Final = 864
"""Reroll their hit ({})
It is a miss two times in three."""
REROLL_ONE: Final = 865
"""Reroll a miss ({})
It is a hit one time in three."""
RAISE_A_FOUR: Final = 866
"""Turn a 4 to 5 ({})
That makes it a hit."""
BUY_A_HIT: Final = 867
"""One more hit ({})
It needs no roll."""
REROLL_MISSES: Final = 868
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
