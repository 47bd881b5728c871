"""Fails unless `boxwright eval` equals pycocotools and tidecv, on seeded cases and on any files given."""

import argparse
import contextlib
import io
import json
import random
import tempfile
from pathlib import Path

import tidecv
from program import boxwright, coco_figures, report

TIDE_NAMES = {
    "Cls": "class",
    "Loc": "localization",
    "Both": "both",
    "Dupe": "duplicate",
    "Bkg": "background",
    "Miss": "miss",
}


def generate(labels: Path, results: Path, seed: int) -> None:
    """Coarse boxes and scores make ties common. One class has no labels, and one no detections."""
    chance = random.Random(seed)

    def row(image: int, classes: list[int]) -> dict[str, object]:
        width, height = 32 * chance.randint(1, 4), 16 * chance.randint(1, 6)
        box = [32 * chance.randrange(3), 32 * chance.randrange(2), width, height]
        return {"image_id": image, "category_id": chance.choice(classes), "bbox": box, "area": width * height}

    images = range(1, chance.randint(3, 12))
    rows = [row(image, [1, 2, 3]) for image in images for _ in range(chance.randint(image == 1, 8))]
    annotations = [
        one | {"id": at, "iscrowd": int(at > 1 and chance.random() < 0.15)} for at, one in enumerate(rows, 1)
    ]
    files = [{"id": one, "file_name": f"{one}.jpg", "width": 256, "height": 256} for one in images]
    categories = [{"id": one, "name": str(one)} for one in range(1, 5)]
    labels.write_text(json.dumps({"images": files, "annotations": annotations, "categories": categories}))
    counts = {image: 330 if chance.random() < 0.05 else chance.randint(image == 1, 14) for image in images}
    found = [row(image, [1, 2, 4]) for image in images for _ in range(counts[image])]
    results.write_text(json.dumps([one | {"score": chance.randint(1, 5) / 5} for one in found]))


def tide_errors(labels: Path, results: Path) -> dict[str, tuple[int, float]]:
    """Each type's count and dAP."""
    truth, found = tidecv.Data("labels"), tidecv.Data("results")
    coco = json.loads(labels.read_text())
    for image in sorted(image["id"] for image in coco["images"]):
        truth.add_image(image, str(image))
    for row in coco["annotations"]:
        add = truth.add_ignore_region if row["iscrowd"] else truth.add_ground_truth
        add(row["image_id"], row["category_id"], row["bbox"])
    for row in json.loads(results.read_text()):
        found.add_detection(row["image_id"], row["category_id"], row["score"], row["bbox"])
    with contextlib.redirect_stdout(io.StringIO()):
        run = tidecv.TIDE().evaluate(truth, found, mode=tidecv.TIDE.BOX)
    gains = run.fix_main_errors()
    return {TIDE_NAMES[kind.short_name]: (len(run.error_dict[kind]), gains[kind] / 100) for kind in gains}


def difference(labels: Path, results: Path) -> float:
    """The greatest, over the 12 figures, the counts and the dAPs."""
    with tempfile.TemporaryDirectory() as folder:
        boxwright("import", Path(folder, "project"), labels, "--split", "val")
        own = boxwright("eval", Path(folder, "project"), "--predictions", results)
    pairs = list(zip(own["coco"], coco_figures(labels, results), strict=True))
    for name, (count, gain) in tide_errors(labels, results).items():
        pairs += [(own["errors"][name]["count"], count), (own["errors"][name]["dap"], gain)]
    return float(max(abs(a - b) for a, b in pairs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=100)
    parser.add_argument("--files", type=Path, nargs=2, metavar=("LABELS", "RESULTS"))
    options = parser.parse_args()
    differences = {"the files": difference(*options.files)} if options.files else {}
    with tempfile.TemporaryDirectory() as folder:
        labels, results = Path(folder, "labels.json"), Path(folder, "results.json")
        for seed in range(options.cases):
            generate(labels, results, seed)
            differences[f"seed {seed}"] = difference(labels, results)
    worst = max(differences, key=lambda case: differences[case])
    report(cases=len(differences), worst=worst, difference=f"{differences[worst]:.1e}")
    if differences[worst] > 1e-9:
        raise SystemExit("they differ")


if __name__ == "__main__":
    main()
