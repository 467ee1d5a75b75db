"""The compiled classes can be freed from deep inside a structure, such as a bot's search tree."""

import os
import subprocess
import sys

SCRIPT = """
import tapete

for depth in range(40, 120):
    match = tapete.new("hearts", seed=depth)
    tree = None
    for index in range(depth):
        moves = match.moves(0)
        tree = [tree, moves, moves[index], moves[index].cards, match.view(0).history]
    del match, moves, tree
"""


def test_freeing_a_deep_tree_of_cards_moves_and_events_corrupts_nothing():
    checked = os.environ | {"PYTHONMALLOC": "debug"}
    assert subprocess.run([sys.executable, "-c", SCRIPT], env=checked, timeout=60).returncode == 0
