"""Measures the peak memory of a first `audit`, of a number of images and of ten times as many.

A model is trained briefly on DATA. The audited images are DATA's, shrunk and repeated. The larger audit must
peak under 1.5 times the smaller one plus its own predictions. Any further arguments go to `boxwright train`.
"""

import argparse
import contextlib
import json
import sqlite3
import tempfile
from pathlib import Path
from typing import Any

from PIL import Image
from program import PROGRAM, boxwright, report, run_measured

LONGER_SIDE = 160


def write_copies(exported: Path, folder: Path, numbers: range) -> None:
    """A COCO set with a small copy of one of the exported images for each number."""
    labels = next(exported.rglob("*train*.json"))
    coco = json.loads(labels.read_text())
    folder.mkdir()
    images: list[dict[str, Any]] = []
    boxes: list[dict[str, Any]] = []
    for first, source in enumerate(coco["images"]):
        picture = Image.open(next(exported.rglob(Path(source["file_name"]).name))).convert("RGB")
        picture.thumbnail((LONGER_SIDE, LONGER_SIDE))
        scale = picture.width / source["width"]
        own = [box for box in coco["annotations"] if box["image_id"] == source["id"]]
        for number in numbers[first :: len(coco["images"])]:
            # The comment gives each copy bytes of its own.
            picture.save(folder / f"{number}.jpg", comment=str(number))
            images.append(
                {"id": number, "file_name": f"{number}.jpg", "width": picture.width, "height": picture.height}
            )
            for box in own:
                bbox = [scale * value for value in box["bbox"]]
                boxes.append(
                    {
                        "id": len(boxes) + 1,
                        "image_id": number,
                        "category_id": box["category_id"],
                        "bbox": bbox,
                    }
                )
    (folder / "labels.json").write_text(
        json.dumps({"images": images, "annotations": boxes, "categories": coco["categories"]})
    )


def first_audit(project: Path) -> tuple[float, float]:
    """The peak, and the size of the predictions, in MB."""
    with contextlib.closing(sqlite3.connect(project / "runs/1/run.sqlite", isolation_level=None)) as store:
        store.execute("DELETE FROM prediction")
        _, peak = run_measured([PROGRAM, "audit", project, "--device", "cpu"])
        images, size = store.execute("SELECT count(*), sum(length(boxes)) FROM prediction").fetchone()
    report(images=images, peak_mb=peak, predictions_mb=size / 2**20)
    return peak, size / 2**20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("data", type=Path)
    parser.add_argument("--images", type=int, default=2000, help="in the smaller audit")
    options, train_arguments = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        project = work / "project"
        boxwright("import", project, options.data)
        boxwright("export", project, work / "exported", "--format", "coco")
        boxwright("train", project, "--epochs", 1, *train_arguments)
        results = []
        for images in (options.images, 10 * options.images):
            numbers = range(boxwright("info", project)["images"], images)
            write_copies(work / "exported", work / f"copies{images}", numbers)
            boxwright("import", project, work / f"copies{images}")
            results.append(first_audit(project))
        (smaller_peak, _), (peak, predictions) = results
        allowed = 1.5 * smaller_peak + predictions
        report(peak_mb=peak, allowed_mb=allowed)
        if peak >= allowed:
            raise SystemExit("the memory of an audit grows with its images")


if __name__ == "__main__":
    main()
