"""Trains and times Ultralytics' YOLO11n from scratch, offline and on all cores. `versus.py` runs it.

Usage: peer.py WORK_FOLDER EPOCHS SIZE. The folder holds a YOLO and a COCO export, and gains peer.json and
peer-results.json.
"""

import json
import os
import statistics
import sys
import time
from pathlib import Path
from typing import Any


def keep_offline(settings_folder: Path) -> None:
    """Without a font of this name, Ultralytics would download one."""
    import matplotlib

    os.environ.update(YOLO_OFFLINE="true", YOLO_CONFIG_DIR=str(settings_folder))
    settings_folder.mkdir()
    from ultralytics.utils import SETTINGS, USER_CONFIG_DIR

    SETTINGS.update(sync=False)
    font = Path(matplotlib.get_data_path()) / "fonts/ttf/DejaVuSans.ttf"
    (USER_CONFIG_DIR / "Arial.ttf").write_bytes(font.read_bytes())


def coco_results(model: Any, work: Path, size: int) -> list[dict[str, object]]:
    labels = json.loads((work / "coco/annotations/instances_test.json").read_text())
    categories = {category["name"]: category["id"] for category in labels["categories"]}
    rows: list[dict[str, object]] = []
    for image in labels["images"]:
        found = model.predict(work / "coco/test" / image["file_name"], imgsz=size, conf=0.001, verbose=False)[
            0
        ]
        for left, top, right, bottom, score, index in found.boxes.data.tolist():
            box = [left, top, right - left, bottom - top]
            category = categories[found.names[int(index)]]
            rows.append({"image_id": image["id"], "category_id": category, "bbox": box, "score": score})
    return rows


def main() -> None:
    work, epochs, size = Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3])
    keep_offline(work / "settings")
    import torch
    from ultralytics import YOLO

    cores = len(os.sched_getaffinity(0))
    marks: dict[str, list[float]] = {
        "on_train_epoch_start": [],
        "on_train_epoch_end": [],
        "on_fit_epoch_end": [],
    }
    model = YOLO("yolo11n.yaml")
    # By itself, it leaves a core idle.
    model.add_callback("on_train_start", lambda _: torch.set_num_threads(cores))
    for event, times in marks.items():
        model.add_callback(event, lambda _, times=times: times.append(time.perf_counter()))
    # Mosaic ends ten epochs early by default, which would make a short run unlike a full one.
    model.train(
        data=work / "yolo/data.yaml",
        epochs=epochs,
        imgsz=size,
        device="cpu",
        pretrained=False,
        plots=False,
        close_mosaic=epochs // 10,
        project=work / "peer",
    )

    latencies = []
    for image in sorted((work / "coco/test").iterdir()):
        torch.set_num_threads(cores)
        start = time.perf_counter()
        model.predict(image, imgsz=size, verbose=False)
        latencies.append(time.perf_counter() - start)

    # The first epoch also warms up.
    spans = list(zip(*marks.values(), strict=False))[1:]
    figures = {
        "training_seconds_an_epoch": statistics.median(trained - start for start, trained, _ in spans),
        "seconds_an_epoch": statistics.median(scored - start for start, _, scored in spans),
        "latency_ms": 1000 * statistics.median(latencies),
    }
    (work / "peer.json").write_text(json.dumps(figures))
    (work / "peer-results.json").write_text(json.dumps(coco_results(model, work, size)))


if __name__ == "__main__":
    main()
