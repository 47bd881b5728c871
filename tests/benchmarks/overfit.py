"""Checks that the full YOLOv1 network can learn four generated scenes by heart.

Any arguments go to `boxwright train`.
"""

import sys
import tempfile
from pathlib import Path

from program import boxwright, report


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        project = work / "project"
        boxwright("sample", work / "scenes", "--images", 4)
        boxwright("export", work / "scenes", work / "voc", "--format", "voc")
        boxwright("import", project, work / "voc", "--split", "train")
        trained = boxwright(
            "train", project, "--model", "yolov1", "--no-geometry", "--no-colour", *sys.argv[1:]
        )
        scores = boxwright("eval", project, "--split", "train")
        report(**{key: trained[key] for key in ("seconds", "epochs", "peak_mb")}, train_map50=scores["map50"])


if __name__ == "__main__":
    main()
