"""Exports a project's current model, and scores its test split by Boxwright, Ultralytics and ONNX Runtime.

Usage: onnx_check.py PROJECT
"""

import ast
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import onnxruntime
from peer import keep_offline
from program import boxwright, coco_figures, report

LABELS = "coco/annotations/instances_test.json"
FLOOR = 0.001
Row = dict[str, Any]
# A class's name, a score, and x, y, width and height.
Found = tuple[str, float, list[float]]


def results_of(work: Path, detect: Callable[[Path], Iterable[Found]]) -> list[Row]:
    labels = json.loads((work / LABELS).read_text())
    categories = {category["name"]: category["id"] for category in labels["categories"]}
    return [
        {"image_id": image["id"], "category_id": categories[name], "score": score, "bbox": box}
        for image in labels["images"]
        for name, score, box in detect(work / "coco/test" / image["file_name"])
    ]


def runtime_results(work: Path) -> list[Row]:
    """With a letterbox and an NMS of its own, as a user would write them."""
    session = onnxruntime.InferenceSession(work / "model.onnx")
    metadata = session.get_modelmeta().custom_metadata_map
    names, (height, width) = ast.literal_eval(metadata["names"]), ast.literal_eval(metadata["imgsz"])

    def detect(path: Path) -> Iterable[Found]:
        image: Any = cv2.imread(str(path))
        full = np.array(image.shape[1::-1])
        size = (full * min(width / full[0], height / full[1])).round().astype(int)
        corner = ((width, height) - size) // 2
        canvas = np.full((height, width, 3), 114, dtype=np.uint8)
        place = canvas[corner[1] : corner[1] + size[1], corner[0] : corner[0] + size[0]]
        place[:] = cv2.resize(image, tuple(size), interpolation=cv2.INTER_AREA)
        output = session.run(None, {"images": cv2.dnn.blobFromImage(canvas, 1 / 255, swapRB=True)})[0][0].T
        centres, halves = output[:, :2] - corner, output[:, 2:4] / 2
        low, high = (((centres + sign * halves) * full / size).clip(0, full) for sign in (-1, 1))
        boxes = np.hstack([low, high - low])
        for index, name in names.items():
            scores = output[:, 4 + index]
            for kept in cv2.dnn.NMSBoxes(
                boxes.tolist(), scores.tolist(), FLOOR, float(metadata["iou"]), top_k=3000
            ):
                yield name, float(scores[kept]), boxes[kept].tolist()

    return results_of(work, detect)


def ultralytics_results(work: Path) -> list[Row]:
    keep_offline(work / "settings")
    from ultralytics import YOLO

    iou = float(onnxruntime.InferenceSession(work / "model.onnx").get_modelmeta().custom_metadata_map["iou"])
    model = YOLO(work / "model.onnx")

    def detect(path: Path) -> Iterable[Found]:
        found = model.predict(path, conf=FLOOR, iou=iou, verbose=False)[0]
        for left, top, right, bottom, score, index in found.boxes.data.tolist():
            yield found.names[int(index)], score, [left, top, right - left, bottom - top]

    return results_of(work, detect)


def score_rows(work: Path, rows: list[Row]) -> dict[str, float]:
    (work / "rows.json").write_text(json.dumps(rows))
    figures = coco_figures(work / LABELS, work / "rows.json")
    return {"map": figures[0], "map50": figures[1]}


def share_found(own: list[Row], rows: list[Row]) -> float:
    """Of our boxes that score over 0.25, those that have a twin in class and at an IoU of 0.9."""
    from pycocotools.mask import iou

    boxes: dict[tuple[int, int], list[list[float]]] = {}
    for row in rows:
        boxes.setdefault((row["image_id"], row["category_id"]), []).append(row["bbox"])
    overlaps = []
    for row in own:
        if row["score"] > 0.25:
            others = boxes.get((row["image_id"], row["category_id"]), [[0, 0, 0, 0]])
            overlaps.append(iou([row["bbox"]], others, [0] * len(others)).max())
    return float(np.mean(np.array(overlaps) >= 0.9))


def check_example(project: Path, work: Path) -> None:
    """The manual's Python example must print the boxes that `detect` finds."""
    model, image = work / "nms.onnx", work / "photo.png"
    # Boxwright shrinks a JPEG as it decodes it, which gives slightly other pixels than the example's.
    cv2.imwrite(str(image), cv2.imread(str(min((work / "coco/test").iterdir()))))
    boxwright("export-model", project, model, "--nms", "--no-compare")
    example = Path(__file__).resolve().parents[2] / "docs/examples/detect.py"
    lines = subprocess.check_output([sys.executable, example, model, image], text=True).splitlines()
    printed = np.array([line.split()[-4:] for line in lines], dtype=float)
    found = [np.array(one["bbox"]) for one in boxwright("detect", model, image)[0]["detections"]]
    gaps = [abs(printed - [*box[:2], *(box[:2] + box[2:])]).max(axis=1).min() for box in found]
    if not gaps or np.median(gaps) > 2:
        raise SystemExit(f"the example's boxes are off by {gaps} pixels")
    report(example_boxes=len(printed), our_boxes=len(found), median_gap_px=float(np.median(gaps)))


def main() -> None:
    project = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        boxwright("export", project, work / "coco", "--format", "coco")
        report(**boxwright("export-model", project, work / "model.onnx"))
        boxwright("eval", project, "--split", "test", "--save", work / "own.json")
        own = json.loads((work / "own.json").read_text())
        results = {
            "boxwright": own,
            "onnxruntime": runtime_results(work),
            "ultralytics": ultralytics_results(work),
        }
        for name, rows in results.items():
            report(by=name, **score_rows(work, rows), our_boxes_found=share_found(own, rows))
        check_example(project, work)


if __name__ == "__main__":
    main()
