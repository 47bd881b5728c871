"""Measures the peak memory of training on a data set, and on ten copies of it.

Any further arguments go to `boxwright train`.
"""

import argparse
import tempfile
from pathlib import Path

from program import boxwright, report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("data", type=Path)
    options, train_arguments = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        boxwright("import", work / "original", options.data)
        for copy in range(1, 11):
            boxwright("export", work / "original", work / f"copy{copy}", "--format", "coco")
            boxwright("import", work / "project", work / f"copy{copy}")
            if copy in (1, 10):
                # The same number of steps, and each image at least once.
                trained = boxwright("train", work / "project", "--epochs", 10 // copy, *train_arguments)
                report(images=boxwright("info", work / "project")["images"], peak_mb=trained["peak_mb"])


if __name__ == "__main__":
    main()
