"""Times scoring, from two COCO files to the 12 figures, and then the Review page, on generated boxes."""

import argparse
import contextlib
import functools
import io
import json
import os
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import faster_coco_eval
from program import PROGRAM, boxwright, coco_figures, report


def generate(work: Path, images: int, classes: int) -> None:
    """Like COCO's val split: about 7 labels and 100 detections an image, a third of those near a label."""
    chance = random.Random(0)

    def box() -> list[float]:
        width, height = (8 * 40 ** chance.random() for _ in range(2))
        return [chance.uniform(0, 640 - width), chance.uniform(0, 480 - height), width, height]

    def near(label: list[float], spread: float) -> list[float]:
        sizes = label[2:] * 2
        return [abs(value + chance.gauss(0, spread) * size) for value, size in zip(label, sizes, strict=True)]

    def any_class() -> int:
        return 1 + int(classes * chance.random() ** 2)

    labels: list[dict[str, object]] = []
    results = []
    for image in range(1, images + 1):
        own = [(box(), any_class()) for _ in range(chance.randint(1, 14))]
        for bbox, category in own:
            row = {"image_id": image, "category_id": category, "bbox": bbox, "area": bbox[2] * bbox[3]}
            labels.append(row | {"id": len(labels) + 1, "iscrowd": int(chance.random() < 0.01)})
        for index in range(100):
            if index < 33:
                bbox, category = own[index % len(own)]
                first = index < len(own)
                bbox, score = near(bbox, 0.07 if first else 0.2), chance.random() ** (0.5 if first else 4)
                category = category if chance.random() < 0.9 else any_class()
            else:
                bbox, category, score = box(), any_class(), chance.random() ** 12
            results.append({"image_id": image, "category_id": category, "bbox": bbox, "score": score})
    files = [
        {"id": one, "file_name": f"{one}.jpg", "width": 640, "height": 480} for one in range(1, images + 1)
    ]
    categories = [{"id": one, "name": f"class {one}"} for one in range(1, classes + 1)]
    coco = {"images": files, "annotations": labels, "categories": categories}
    (work / "labels.json").write_text(json.dumps(coco))
    (work / "results.json").write_text(json.dumps(results))


def faster_figures(labels: Path, results: Path) -> list[float]:
    with contextlib.redirect_stdout(io.StringIO()):
        truth = faster_coco_eval.COCO(str(labels))
        evaluation = faster_coco_eval.COCOeval_faster(truth, truth.loadRes(str(results)), "bbox")
        evaluation.evaluate()
        evaluation.accumulate()
        evaluation.summarize()
    return [float(figure) for figure in evaluation.stats[:12]]


def timed(score: Callable[[], list[float]], repeats: int) -> tuple[float, list[float]]:
    """The median seconds, and the figures."""
    seconds = []
    for _ in range(repeats):
        start = time.perf_counter()
        figures = score()
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds), figures


def race(work: Path) -> None:
    labels, results = work / "labels.json", work / "results.json"
    evaluate = functools.partial(boxwright, "eval", work / "project", "--predictions", results)
    own, figures = timed(lambda: evaluate()["coco"], 3)
    report(scorer="boxwright", seconds=own, map=figures[0], peak_mb=evaluate()["peak_mb"])
    for name, score in (("faster-coco-eval", faster_figures), ("pycocotools", coco_figures)):
        seconds, theirs = timed(functools.partial(score, labels, results), 1)
        if max(abs(a - b) for a, b in zip(figures, theirs, strict=True)) > 1e-9:
            raise SystemExit(f"{name} gives {theirs}, not {figures}")
        report(scorer=name, seconds=seconds, ratio=seconds / own)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--images", type=int, default=5000)
    parser.add_argument("--classes", type=int, default=80)
    parser.add_argument("--page-only", action="store_true", help="skip the peers")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        generate(work, options.images, options.classes)
        boxwright("import", work / "project", work / "labels.json", "--split", "val")
        if not options.page_only:
            race(work)
        boxwright("import-predictions", work / "project", work / "results.json")
        offscreen = {"QT_QPA_PLATFORM": "offscreen"} | dict(os.environ)
        subprocess.run(
            [PROGRAM.with_name("boxwright-review-speed"), work / "project"], env=offscreen, check=True
        )


if __name__ == "__main__":
    main()
