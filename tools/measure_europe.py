"""Stores Europe's figures as the balance report's yardstick.

branchline board balance europe --players 4 --json > four.json
python tools/measure_europe.py four.json
"""

import json
import sys
from pathlib import Path

from branchline.workshop.balance import report as reporting
from branchline.workshop.balance.schemas import Yardstick


def main() -> None:
    file = Path(reporting.__file__).with_name(reporting.YARDSTICKS)
    stored = json.loads(file.read_bytes())
    for name in sys.argv[1:]:
        report = json.loads(Path(name).read_bytes())
        yardstick: Yardstick = {
            "figures": report["figures"],
            "most_contested": max(route["contested"]["value"] for route in report["routes"]),
        }
        stored.setdefault(report["level"], {})[str(report["players"])] = yardstick
    file.write_text(json.dumps(stored, indent=1) + "\n")


if __name__ == "__main__":
    main()
