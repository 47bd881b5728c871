"""Trains on a data set and scores its val and test splits with pycocotools, which `eval` must agree with.

Any further arguments go to `boxwright train`.
"""

import argparse
import tempfile
from pathlib import Path

from program import boxwright, coco_figures, report


def score(work: Path, run: int, split: str) -> dict[str, float]:
    results = work / "results.json"
    own = boxwright("eval", work / "project", "--run", run, "--split", split, "--save", results)["coco"]
    theirs = coco_figures(work / f"coco/annotations/instances_{split}.json", results)
    difference = max(abs(a - b) for a, b in zip(own, theirs, strict=True))
    if difference > 1e-9:
        raise SystemExit(f"eval and pycocotools differ by {difference} on {split}")
    return {f"{split}_map": theirs[0], f"{split}_map50": theirs[1]}


def prepare(work: Path, data: Path) -> None:
    boxwright("import", work / "project", data)
    boxwright("export", work / "project", work / "coco", "--format", "coco")


def train_and_score(work: Path, seed: int, train_arguments: list[str]) -> dict[str, float]:
    trained = boxwright("train", work / "project", "--seed", seed, *train_arguments)
    figures = {key: trained[key] for key in ("seconds", "epochs", "images_per_second", "peak_mb")}
    figures |= score(work, trained["run"], "val") | score(work, trained["run"], "test")
    report(seed=seed, **figures)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seeds", type=int, default=1, help="how many runs, with seeds from 0")
    options, train_arguments = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as folder:
        prepare(Path(folder), options.data)
        for seed in range(options.seeds):
            train_and_score(Path(folder), seed, train_arguments)


if __name__ == "__main__":
    main()
