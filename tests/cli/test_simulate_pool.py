import subprocess
import sys

STOPPED_WHILE_SENDING = """
from branchline.cli.simulate.pool import play_in_processes

class Bulky:
    def play(self, number):
        return bytes(10_000_000)

if __name__ == "__main__":
    for _ in range(5):
        games = play_in_processes(Bulky, range(1000), 2, "nobody", 0)
        print(len(next(games)))
        games.close()
"""


def test_a_process_that_is_ended_half_way_through_its_answer_is_not_waited_for(tmp_path):
    (script := tmp_path / "bulky.py").write_text(STOPPED_WHILE_SENDING)
    assert subprocess.check_output([sys.executable, script], timeout=60).split() == [b"10000000"] * 5
