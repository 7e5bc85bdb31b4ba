"""The words that students use for the depth and for the two algorithms.

Each is part of a regular expression, to be matched in any letter case, verbose or not. None has
word boundaries, since a name in code, a line of output and a sentence each need their own.
"""

DEPTH_NOUN = r"(?:depth|ply|look[-_\ ]?ahead)"  # before a number, it can mean nothing else
DEPTH_WORD = rf"(?:depths|plies|levels?|{DEPTH_NOUN})"

MINIMAX = r"(?:min[iy]?[-–—\s_]{0,2}max|mm)"
ALPHABETA = r"(?:alpha[-–—\s_/&,+]{0,3}(?:and\s)?beta|a[-–/]?b|[αa][-–\s/]?[βß])"
PRUNING = r"(?:prun(?:ing|ed?))"

# These turn a word for pruning into one for minimax: "without pruning", "pruning: off".
WITHOUT = r"(?:no[nt]?|without|w/o|wo|before|pre|sans|un)"
OFF = r"(?:off|false|disabled|none|removed)"
