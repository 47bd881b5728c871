"""Plants faults in a data set's training labels, trains on them, and asks three rankings to find them.

Any further arguments go to `boxwright train`.
"""

import argparse
import json
import random
import statistics
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from accuracy import prepare
from cleanlab.object_detection import rank
from program import boxwright, report

KINDS = ("dropped", "swapped", "shifted")

# x, y, width and height.
Box = list[float]


@dataclass
class Fault:
    image: str
    kind: str
    # Where the object is and, when it was shifted, where its label now is.
    boxes: list[Box]


@dataclass
class Flag:
    image: str
    box: Box
    score: float


def iou(a: Box, b: Box) -> float:
    width = min(a[0] + a[2], b[0] + b[2]) - max(a[0], b[0])
    height = min(a[1] + a[3], b[1] + b[3]) - max(a[1], b[1])
    shared = max(width, 0) * max(height, 0)
    return shared / (a[2] * a[3] + b[2] * b[3] - shared) if shared > 0 else 0


def shifted(box: Box, image: dict[str, Any], chance: random.Random) -> Box:
    """Moved in any direction and cut to the image, to an IoU of 0.2 to 0.6 with where it was."""
    while True:
        left, top = (box[axis] + chance.uniform(-0.7, 0.7) * box[axis + 2] for axis in (0, 1))
        right, bottom = min(left + box[2], image["width"]), min(top + box[3], image["height"])
        left, top = max(left, 0), max(top, 0)
        if 0.2 <= iou(box, moved := [left, top, right - left, bottom - top]) <= 0.6:
            return moved


def plant(coco: dict[str, Any], seed: int) -> list[Fault]:
    """Corrupts 5% of the labels in place."""
    chance = random.Random(seed)
    images = {image["id"]: image for image in coco["images"]}
    faults = []
    for index, label in enumerate(chance.sample(coco["annotations"], len(coco["annotations"]) // 60 * 3)):
        image = images[label["image_id"]]
        fault = Fault(Path(image["file_name"]).name, KINDS[index % 3], [label["bbox"]])
        if fault.kind == "dropped":
            coco["annotations"].remove(label)
        elif fault.kind == "swapped":
            others = [other["id"] for other in coco["categories"] if other["id"] != label["category_id"]]
            label["category_id"] = chance.choice(others)
        else:
            label["bbox"] = shifted(label["bbox"], image, chance)
            fault.boxes.append(label["bbox"])
        faults.append(fault)
    return faults


def by_image(rows: list[dict[str, Any]]) -> dict[int, list[dict[str, Any]]]:
    grouped = defaultdict(list)
    for row in rows:
        grouped[row["image_id"]].append(row)
    return grouped


def flags_by_disagreement(coco: dict[str, Any], results: list[dict[str, Any]]) -> list[Flag]:
    """Each prediction, by its confidence × (1 − its best IoU with a label of its class)."""
    labels = by_image(coco["annotations"])
    names = {image["id"]: Path(image["file_name"]).name for image in coco["images"]}
    flags = []
    for row in results:
        own = (label for label in labels[row["image_id"]] if label["category_id"] == row["category_id"])
        overlap = max((iou(row["bbox"], label["bbox"]) for label in own), default=0)
        flags.append(Flag(names[row["image_id"]], row["bbox"], row["score"] * (1 - overlap)))
    return flags


def flags_by_objectlab(coco: dict[str, Any], results: list[dict[str, Any]]) -> list[Flag]:
    """Each box, by the worst of cleanlab's three scores for it, at cleanlab's defaults."""

    def corners(rows: list[dict[str, Any]], *more: str) -> Any:
        boxes = [[*row["bbox"], *(row[key] for key in more)] for row in rows]
        array = np.array(boxes, dtype=float).reshape(-1, 4 + len(more))
        array[:, 2:4] += array[:, :2]
        return array

    classes = [category["id"] for category in coco["categories"]]
    labels, found = by_image(coco["annotations"]), by_image(results)
    given, predicted, predicted_rows = [], [], []
    for image in coco["images"]:
        indices = [classes.index(label["category_id"]) for label in labels[image["id"]]]
        given.append({"bboxes": corners(labels[image["id"]]), "labels": np.array(indices, dtype=int)})
        of_class = [[row for row in found[image["id"]] if row["category_id"] == one] for one in classes]
        predicted.append([corners(rows, "score") for rows in of_class])
        predicted_rows.append([row for rows in of_class for row in rows])

    overlooked = rank.compute_overlooked_box_scores(labels=given, predictions=predicted)
    misplaced = rank.compute_badloc_box_scores(labels=given, predictions=predicted)
    swapped = rank.compute_swap_box_scores(labels=given, predictions=predicted)
    flags = []
    for index, image in enumerate(coco["images"]):
        qualities = [*overlooked[index], *np.fmin(misplaced[index], swapped[index])]
        for row, quality in zip(predicted_rows[index] + labels[image["id"]], qualities, strict=True):
            if quality < 1:
                flags.append(Flag(Path(image["file_name"]).name, row["bbox"], 1 - float(quality)))
    return flags


def average_precisions(flags: list[Flag], faults: list[Fault]) -> dict[str, float]:
    """A flag finds a fault at IoU 0.5, whatever kind it names. A second flag on one fault costs nothing, and
    nor does one on a fault of another kind in the figure for a kind."""
    in_image = defaultdict(list)
    for index, fault in enumerate(faults):
        in_image[fault.image].append(index)
    found: set[int] = set()
    outcomes: list[str | None] = []
    for flag in sorted(flags, key=lambda flag: -flag.score):
        overlaps = {
            index: max(iou(flag.box, box) for box in faults[index].boxes) for index in in_image[flag.image]
        }
        on = [index for index, overlap in overlaps.items() if overlap >= 0.5]
        if not on:
            outcomes.append(None)
        elif new := [index for index in on if index not in found]:
            found.add(new[0])
            outcomes.append(faults[new[0]].kind)

    def average_precision(kinds: tuple[str, ...]) -> float:
        counted = [outcome for outcome in outcomes if outcome is None or outcome in kinds]
        ranks = [position for position, outcome in enumerate(counted, 1) if outcome]
        planted = sum(fault.kind in kinds for fault in faults)
        return sum(hits / position for hits, position in enumerate(ranks, 1)) / planted

    return {"all": average_precision(KINDS)} | {kind: average_precision((kind,)) for kind in KINDS}


def train_on_faults(work: Path, data: Path, seed: int, train_arguments: list[str]) -> None:
    prepare(work, data)
    labels = work / "coco/annotations/instances_train.json"
    coco = json.loads(labels.read_text())
    (work / "faults.json").write_text(json.dumps([vars(fault) for fault in plant(coco, seed)]))
    labels.write_text(json.dumps(coco))
    boxwright("import", work / "faulty", work / "coco")
    boxwright("train", work / "faulty", "--seed", seed, *train_arguments)


def rank_faults(work: Path) -> dict[str, dict[str, float]]:
    boxwright("eval", work / "faulty", "--split", "train", "--save", work / "results.json")
    results = json.loads((work / "results.json").read_text())
    coco = json.loads((work / "coco/annotations/instances_train.json").read_text())
    faults = [Fault(**fault) for fault in json.loads((work / "faults.json").read_text())]
    suspects = boxwright("audit", work / "faulty", "--split", "train")
    rankings = {
        "audit": [Flag(Path(row["image"]).name, row["bbox"], row["score"]) for row in suspects],
        "objectlab": flags_by_objectlab(coco, results),
        "disagreement": flags_by_disagreement(coco, results),
    }
    return {name: average_precisions(flags, faults) for name, flags in rankings.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    parser.add_argument("--keep", type=Path, help="a folder for the trained projects, which are then reused")
    options, train_arguments = parser.parse_known_args()
    runs = []
    with tempfile.TemporaryDirectory() as folder:
        for seed in options.seeds:
            work = (options.keep or Path(folder)) / str(seed)
            if not work.exists():
                train_on_faults(work, options.data, seed, train_arguments)
            runs.append(rank_faults(work))
            for ranking, figures in runs[-1].items():
                report(seed=seed, ranking=ranking, **figures)
    for ranking, figures in runs[0].items():
        means = {kind: statistics.mean(run[ranking][kind] for run in runs) for kind in figures}
        report(seed="mean", ranking=ranking, **means)


if __name__ == "__main__":
    main()
