"""The two-handed play by rank, solved exactly. The starter and the throws are left out.

It takes the play for points, without the board, and weights the hands by what good players keep. It walks
all 11 million public lines of play, with a vector over each side's possible hands. Tests hold it equal to a
plain recursion on a small deck, and its strategies equal to those that the service plays.
"""
