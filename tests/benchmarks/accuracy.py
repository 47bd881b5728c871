"""Trains on a data set and scores its val and test splits with pycocotools, which `eval` must agree with.

Any further arguments go to `boxwright train`.
"""

import argparse
import json
import random
import shutil
import tempfile
from pathlib import Path

from program import boxwright, coco_figures, report


def labels_of(work: Path, split: str) -> Path:
    return work / f"coco/annotations/instances_{split}.json"


def score(work: Path, run: int, split: str) -> dict[str, float]:
    results = work / "results.json"
    own = boxwright("eval", work / "project", "--run", run, "--split", split, "--save", results)
    # Copies of training images are left out of the score, and so have no results.
    theirs = coco_figures(labels_of(work, split), results, only_predicted=own["left_out"] > 0)
    difference = max(abs(a - b) for a, b in zip(own["coco"], theirs, strict=True))
    if difference > 1e-9:
        raise SystemExit(f"eval and pycocotools differ by {difference} on {split}")
    return {f"{split}_map": theirs[0], f"{split}_map50": theirs[1]}


def prepare(work: Path, data: Path) -> None:
    boxwright("import", work / "project", data)
    boxwright("export", work / "project", work / "coco", "--format", "coco")


def keep_training_images(work: Path, count: int) -> None:
    """Makes the project again with a random few of its training images, always the same ones."""
    labels = json.loads(labels_of(work, "train").read_text())
    images = sorted(labels["images"], key=lambda image: image["file_name"])
    labels["images"] = random.Random(0).sample(images, count)
    kept = {image["id"] for image in labels["images"]}
    labels["annotations"] = [box for box in labels["annotations"] if box["image_id"] in kept]
    labels_of(work, "train").write_text(json.dumps(labels))
    for image in images:
        if image["id"] not in kept:
            (work / "coco/train" / image["file_name"]).unlink()
    shutil.rmtree(work / "project")
    boxwright("import", work / "project", work / "coco")


def train_and_score(work: Path, seed: int, train_arguments: list[str]) -> dict[str, float]:
    trained = boxwright("train", work / "project", "--seed", seed, *train_arguments)
    figures = {key: trained[key] for key in ("seconds", "epochs", "images_per_second", "peak_mb")}
    for split in ("val", "test"):
        if labels_of(work, split).exists():
            figures |= score(work, trained["run"], split)
    report(seed=seed, **figures)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seeds", type=int, default=1, help="how many runs, with seeds from 0")
    parser.add_argument("--images", type=int, help="train on only so many images")
    options, train_arguments = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as folder:
        prepare(Path(folder), options.data)
        if options.images:
            keep_training_images(Path(folder), options.images)
        for seed in range(options.seeds):
            train_and_score(Path(folder), seed, train_arguments)


if __name__ == "__main__":
    main()
