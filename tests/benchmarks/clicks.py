"""Clicks each val object of a data set once through `boxwright click`, and reports how often the box fits."""

import argparse
import json
import random
import statistics
import tempfile
from pathlib import Path

from accuracy import labels_of, prepare
from program import boxwright, report
from pycocotools.mask import iou


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument(
        "--spread",
        type=float,
        nargs="+",
        default=[0.1],
        help="how far from the centre, as a share of each side",
    )
    options = parser.parse_args()
    chance = random.Random(0)
    overlaps: dict[float, list[float]] = {spread: [] for spread in options.spread}
    named: dict[float, list[bool]] = {spread: [] for spread in options.spread}
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        prepare(work, options.data)
        labels = json.loads(labels_of(work, "val").read_text())
        names = {category["id"]: category["name"] for category in labels["categories"]}
        for image in labels["images"]:
            objects = [label for label in labels["annotations"] if label["image_id"] == image["id"]]
            trials = [(spread, label) for spread in options.spread for label in objects]
            points = []
            for spread, label in trials:
                x, y, width, height = label["bbox"]
                across, down = (0.5 + chance.uniform(-spread, spread) for _ in range(2))
                points.append(f"{x + across * width},{y + down * height}")
            if not points:
                continue
            boxes = boxwright("click", work / "project", work / "coco/val" / image["file_name"], *points)
            for (spread, label), box in zip(trials, boxes, strict=True):
                overlaps[spread].append(
                    float(iou([box["bbox"]], [label["bbox"]], [0])[0, 0]) if box["bbox"] else 0
                )
                named[spread].append(box["class"] == names[label["category_id"]])
    for spread, values in overlaps.items():
        report(
            spread=spread,
            objects=len(values),
            fitting=statistics.fmean(value >= 0.7 for value in values),
            mean_iou=statistics.fmean(values),
            right_class=statistics.fmean(named[spread]),
        )


if __name__ == "__main__":
    main()
