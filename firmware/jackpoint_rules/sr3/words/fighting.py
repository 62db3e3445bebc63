"""The rest of cybercombat. The first block is tags."""

from typing import Final

LEGITIMATE: Final = 1140
"""Legitimate icon"""
INTRUDING: Final = 1141
"""Intruding icon"""
PARRIED: Final = 1142
"""Parried"""
POSITIONED: Final = 1143
"""Position
What your last maneuver gained you against it."""
POWER_UP: Final = 1144
"""Power from position"""
FOE_PARRIED: Final = 1145
"""It parries
It is on guard against your next attack."""
FOE_POSITIONED: Final = 1146
"""Its position"""
EVADED_UNTIL: Final = 1147
"""Evaded"""
MORE_DICE: Final = 1148
"""Cascaded Security Value"""
MORE_POWER: Final = 1149
"""Cascaded rating"""
LOAN: Final = 1150
"""Dice from scouts"""
DECOY: Final = 1151
"""Decoy"""
DECOY_DAMAGE: Final = 1152
"""Decoy damage"""
TARGETS: Final = 1153
"""Several targets"""
REDIRECTS: Final = 1154
"""False trails"""
STALLED: Final = 1155
"""Stalled"""
DEFUSED: Final = 1156
"""Defused"""
TRACKED: Final = 1157
"""Turns to its jackpoint"""
BLOCKED: Final = 1158
"""Blocked"""
LAST_ACTION: Final = 1159
"""Last action"""
GM_RUNS: Final = 1160
"""Run by the GM"""
MISSED: Final = 1161
"""Missed last time"""
NEXT_WEAPON: Final = 1162
"""Next weapon"""
ANALYZED: Final = 1163
"""Analyzed"""
HURT_USER: Final = 1164
"""Damage to its user"""
WAS: Final = 1165
"""Rating before the crash"""

FROM_A_HOST: Final = 1166
"""From a host"""

CASCADES: Final = 1180
"""{} cascades."""
LOST_YOU: Final = 1181
"""{} cannot find you."""
HITS_DECOY: Final = 1182
"""{} hits your decoy."""
DECOY_GONE: Final = 1183
"""The decoy is gone."""
DECOY_UP: Final = 1184
"""Your decoy will draw {} in 6 attacks."""
SHIELD_WORN: Final = 1185
"""Shield down to {}."""
IMPROVISE_DEFENCE: Final = 1186
"""{} hits. Pool dice to improvise a defence?
Each success cancels one of the attack's."""
IMPROVISED_DEFENCE: Final = 1187
"""Improvised defence"""
TURNED_ASIDE: Final = 1188
"""The attack is turned aside."""
OVERLOAD: Final = 1189
"""Simsense overload"""
WOUNDED: Final = 1190
"""You take a {} wound: {} of 10 boxes."""
HURT: Final = 1191
"""{} boxes: {} {}/10."""
DYING: Final = 1192
"""You are dying."""
DEAD: Final = 1193
"""You are dead."""
CUT_OFF: Final = 1194
"""{} cuts your session."""
RESIST_LOSS: Final = 1195
"""{} goes for your {}. Pool dice to resist?
They join that rating. Every 2 successes that the attack has over yours cost a point."""
WORN: Final = 1196
"""{} down to {}."""
BURNS: Final = 1197
"""{} goes for the MPCP"""
CHIPS_HOLD: Final = 1198
"""Your chips hold."""
BURNT: Final = 1199
"""MPCP burnt down to {}!"""
TOO_BIG: Final = 1200
"""{} is too much for the MPCP now."""
BODY_RESISTS: Final = 1201
"""{} resists"""
HOOKED: Final = 1202
"""It has hold of your mind!"""
ICON_DOWN: Final = 1203
"""Your icon crashes, but the line stays open!"""
HELD_FAST: Final = 1204
"""It will not let go."""
STRESS_TEST: Final = 1205
"""{} goes for the brain"""
IMPLANT: Final = 1206
"""an implant"""
CONDITIONING_TEST: Final = 1207
"""Willpower against {}"""
LENDS: Final = 1208
"""{} lends {} dice to the next attack."""
TURNS_ON_YOU: Final = 1209
"""{} turns on you!"""
EXPLODES: Final = 1210
"""{} goes off!"""
BLOCKS: Final = 1211
"""It blocks the attempt."""
GRABS: Final = 1212
"""{} grabs {}"""
STRUGGLES: Final = 1213
"""{} struggles"""
DRAGGED_DOWN: Final = 1214
"""{} drags {} down!"""
RUINED: Final = 1215
"""Your stored copy is ruined too!"""
PROGRAM_CRASHED: Final = 1216
"""{} crashes."""
USED_UP: Final = 1217
"""{} is used up."""
GLITCH: Final = 1218
"""{} glitches."""
BUG_CHECK: Final = 1219
"""Bug check for {}"""
INFECTS: Final = 1220
"""{} tries to infect the deck"""
INFECTED: Final = 1221
"""The deck now has a {}."""
WORM_TEST: Final = 1222
"""{} works"""
CORRUPTED: Final = 1223
"""{} arrives as noise."""
RESTYLED: Final = 1224
"""Your icon looks wrong. Ask the GM how."""
REPORT_SENT: Final = 1225
"""A dataworm's report gets away."""
SUPPRESS_HUNG: Final = 1226
"""Keep it frozen? You will be easier to notice.
Suppressing it costs 1 Detection Factor until you let it go or leave. Otherwise it starts again next turn."""
HANGS: Final = 1227
"""{} hangs."""
SLOWED: Final = 1228
"""{} loses {} actions."""
NO_EFFECT: Final = 1229
"""No effect."""
TRACE_STALLED: Final = 1230
"""The trace runs in circles."""
MANEUVER: Final = 1231
"""{} maneuvers"""
EVADES: Final = 1232
"""You are hidden from it for {} turns."""
PARRIES: Final = 1233
"""Its next attack is {} harder."""
USE_POSITION: Final = 1234
"""You have position {}. Use it for?
It counts for your next attack on this icon only."""
EASIER: Final = 1235
"""An easier attack
Your next attack's target is lower by that much."""
STRONGER: Final = 1236
"""More Power
Your next attack is harder to resist by that much."""
OUTFLANKED: Final = 1237
"""{} has the better position."""
HOLDING: Final = 1238
"""You let them go first."""
HOW_MANY: Final = 1239
"""How many more targets?
One roll serves for all. With more than one, the number of targets is added to each target."""
WRONG_TARGET: Final = 1240
"""Your {} will not work on this target."""
ERODED: Final = 1241
"""Its {} is down to {}."""
HOGGED: Final = 1242
"""It loses {}."""
USER_HIT: Final = 1243
"""{} wound to its user: {}/10."""
USER_DOWN: Final = 1244
"""Its user goes down."""
TRACKING: Final = 1245
"""You will find its jackpoint in {} turns."""
TRACKED_DOWN: Final = 1246
"""You have the jackpoint of {}. Ask the GM."""
FLEES: Final = 1247
"""{} logs off."""
MENDS: Final = 1248
"""{} mends its icon."""
RESTRICTS: Final = 1249
"""{} makes your tests {} harder."""
RAISES_ALARM: Final = 1250
"""{} sounds the alarm."""
WHAT_NOW: Final = 1251
"""What does {} do?"""
DO_NOTHING: Final = 1252
"""Nothing"""
SOUND_ALARM: Final = 1253
"""Sound the alarm"""
BOUNCE: Final = 1254
"""Bounce the host"""
LOG_OFF: Final = 1255
"""Log off"""
MENDED: Final = 1256
"""Your icon has {} of 10 boxes filled. Medic down to {}."""
RESTORED: Final = 1257
"""{} back to {}."""
UNHURT: Final = 1258
"""There is nothing to mend."""
IMPROVISED: Final = 1259
"""Improvised
An attack that you wrote on the fly. It works once."""
WRITTEN: Final = 1260
"""Written: {}, {}."""
NEEDS_POOL: Final = 1261
"""You need Hacking Pool dice for that."""
UNBLOCKED: Final = 1262
"""Its restriction is down to {}."""
RESTRICTED_IT: Final = 1263
"""Its tests are {} harder."""
NOW_INTRUDER: Final = 1264
"""{} is an intruder now."""
WITH_OPTION: Final = 1265
"""Option: {}"""
TRACKED_BY: Final = 1266
"""{} has tracked the decker to the jackpoint."""
MORE_TO_COME: Final = 1267
"""The fight goes on.
So much has happened that the deck shows it in parts."""
GO_ON: Final = 1268
"""Go on
See what happens next."""
EXPOSES: Final = 3163
"""{} makes you easier to notice: Detection Factor {}."""
EXPOSED_IT: Final = 3164
"""Its Detection Factor is {} lower."""
WHICH_DECOY: Final = 3165
"""Which is the decoy?
A copy cannot resist damage, but costs you nothing. A frame resists, and can be crashed."""
A_COPY: Final = 3166
"""A copy of you
It takes the full damage of each hit, and vanishes at 10 boxes."""
DECOY_FRAME: Final = 3167
"""The frame that is the decoy"""

LETTERS: Final = 1167
"""Foes met"""
# The label of a foe that has a letter: its name, and then the letter, which one foe alone does not need.
LETTERED: Final = 1269
"""{} {}"""
ONLY_FOE: Final = 1270
"""{}"""
TURN_ON: Final = 1271
"""Switch to {}
Attack this foe as you did the last, with your usual pool dice."""
YOU_HIT: Final = 1272
"""You hit {0} for {1}. It has {2} left."""
FRAME_HITS: Final = 1273
"""{3} hits {0} for {1}. It has {2} left."""
YOU_MISS: Final = 1274
"""You miss {0}."""
IT_HOLDS: Final = 1275
"""{0} takes no damage."""
HITS_YOU: Final = 1276
"""{0} hits you for {1}. You have {2} left."""
MISSES_YOU: Final = 1277
"""{0} misses you."""
YOU_HOLD: Final = 1278
"""{0} does you no damage."""

# A blow's arguments are the foe's label, the boxes filled, and the boxes that its victim has left of ten.
BLOWS_GIVEN: Final = (YOU_HIT, FRAME_HITS, YOU_MISS, IT_HOLDS)
BLOWS_TAKEN: Final = (HITS_YOU, MISSES_YOU, YOU_HOLD)
BLOWS: Final = (*BLOWS_GIVEN, *BLOWS_TAKEN)
