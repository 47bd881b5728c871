"""Trains and exports a YOLO11n with Ultralytics, adds it to a project, and compares scores and speed.

Usage: own_model.py DATA_SET WORK_FOLDER. A second call with the same folder skips the training.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import time
from pathlib import Path
from typing import Any

from peer import coco_results, keep_offline
from program import PROGRAM, boxwright, coco_figures, report

EXPORTS: dict[str, dict[str, bool]] = {
    "fixed": {},
    "dynamic": {"dynamic": True},
    "nms": {"nms": True},
}
CORES = len(os.sched_getaffinity(0))
# Importing Ultralytics sets OMP_NUM_THREADS to 1, which would hold Boxwright to one core too.
ENVIRONMENT = dict(os.environ)


def train(work: Path, epochs: int, size: int) -> None:
    import torch
    from ultralytics import YOLO

    model = YOLO("yolo11n.yaml")
    model.add_callback("on_train_start", lambda _: torch.set_num_threads(CORES))
    # Without accumulation, a short run makes enough steps.
    settings = {"batch": 8, "nbs": 8, "close_mosaic": 2, "val": False, "plots": False, "pretrained": False}
    model.train(data=work / "yolo/data.yaml", epochs=epochs, imgsz=size, project=work / "peer", **settings)
    shutil.copy(work / "peer/train/weights/last.pt", work / "model.pt")


def export(work: Path, name: str, size: int) -> Path:
    from ultralytics import YOLO

    file = work / f"{name}-{size}.onnx"
    if not file.exists():
        made = YOLO(work / "model.pt").export(format="onnx", imgsz=size, conf=0.001, **EXPORTS[name])
        Path(made).rename(file)
    return file


def peer_milliseconds(model: Any, images: Path, size: int, batch: int) -> float:
    import torch

    torch.set_num_threads(CORES)
    start = time.perf_counter()
    count = sum(1 for _ in model.predict(images, imgsz=size, batch=batch, stream=True, verbose=False))
    return 1000 * (time.perf_counter() - start) / count


def own_milliseconds(file: Path, images: Path) -> float:
    """Of the whole command, so starting it and loading the model count too."""
    start = time.perf_counter()
    command: list[Path | str] = [PROGRAM, "detect", file, images, "--json"]
    output = subprocess.run(command, capture_output=True, check=True, env=ENVIRONMENT)
    return 1000 * (time.perf_counter() - start) / len(json.loads(output.stdout))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--epochs", type=int, default=12)
    parser.add_argument("--size", type=int, default=320)
    parser.add_argument("--scores-only", action="store_true")
    options = parser.parse_args()
    work, size = options.work.resolve(), options.size
    project = work / "project"
    if not project.exists():
        boxwright("import", project, options.data)
        for name in ("yolo", "coco"):
            boxwright("export", project, work / name, "--format", name)
    shutil.rmtree(work / "settings", ignore_errors=True)
    keep_offline(work / "settings")
    from ultralytics import YOLO

    if not (work / "model.pt").exists():
        train(work, options.epochs, size)
    model = YOLO(work / "model.pt")
    labels, results = work / "coco/annotations/instances_test.json", work / "results.json"
    results.write_text(json.dumps(coco_results(model, work, size)))
    report(by="ultralytics", map=coco_figures(labels, results)[0])
    for name in EXPORTS:
        run = boxwright("add-model", project, export(work, name, size))["run"]
        boxwright("eval", project, "--run", run, "--split", "test", "--save", results)
        report(by=name, map=coco_figures(labels, results)[0])

    images = work / "coco/train"
    for side in () if options.scores_only else (size, 640):
        files = {name: export(work, name, side) for name in ("fixed", "dynamic")}
        times: dict[str, list[float]] = {name: [] for name in ("peer", "peer_batch_8", *files)}
        for _ in range(3):
            times["peer"].append(peer_milliseconds(model, images, side, 1))
            times["peer_batch_8"].append(peer_milliseconds(model, images, side, 8))
            for name, file in files.items():
                times[name].append(own_milliseconds(file, images))
        report(size=side, **{name: statistics.median(each) for name, each in times.items()})


if __name__ == "__main__":
    main()
