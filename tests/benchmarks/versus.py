"""Compares `nano` with Ultralytics' YOLO11n, both from scratch, on one data set and with one evaluator.

It times some of the peer's epochs, scales that to its default of 100, and gives `nano` a tenth of the time.
"""

import argparse
import json
import statistics
import sys
import tempfile
from pathlib import Path

from accuracy import prepare, train_and_score
from program import PROGRAM, boxwright, coco_figures, report, run_measured

SIZE = 320


def time_peer(work: Path, epochs: int) -> float:
    """Reports the peer's figures, and returns the seconds of its 100 epochs."""
    boxwright("export", work / "project", work / "yolo", "--format", "yolo")
    _, peak = run_measured([sys.executable, Path(__file__).with_name("peer.py"), work, epochs, SIZE])
    peer = json.loads((work / "peer.json").read_text())
    images = boxwright("info", work / "project")["splits"]["train"]
    seconds = 100 * float(peer["seconds_an_epoch"])
    report(
        trainer="YOLO11n",
        epochs_run=epochs,
        test_map_after_those=coco_figures(
            work / "coco/annotations/instances_test.json", work / "peer-results.json"
        )[0],
        seconds_for_100_epochs=seconds,
        images_per_second=images / peer["training_seconds_an_epoch"],
        latency_ms=peer["latency_ms"],
        peak_mb=peak,
    )
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--peer-epochs", type=int, default=3, help="at least 2; 100 for its full run")
    parser.add_argument("--seeds", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        prepare(work, options.data)
        minutes = time_peer(work, options.peer_epochs) / 10 / 60
        arguments = [
            "--model",
            "nano",
            "--pretrained",
            "none",
            "--size",
            str(SIZE),
            "--minutes",
            str(minutes),
        ]
        runs = [train_and_score(work, seed, arguments) for seed in range(options.seeds)]
        images = sorted((work / "coco/test").iterdir())
        latency, _ = run_measured(
            [PROGRAM.with_name("boxwright-latency"), work / "project/runs/1/best.safetensors", *images]
        )
        medians = {key: statistics.median(run[key] for run in runs) for key in runs[0]}
        report(trainer="nano, medians", **medians, latency_ms=float(latency))


if __name__ == "__main__":
    main()
