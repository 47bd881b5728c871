"""Compares `nano` with Ultralytics' YOLO11n from scratch, on one data set and with one evaluator.

It times some of the peer's epochs, scales that to its default of 100, and gives `nano` a share of the time.
Any further arguments go to `boxwright train`.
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


def time_detection(work: Path, train_arguments: list[str]) -> float:
    """Milliseconds an image, for a model with the peer's input size."""
    weights = boxwright("train", work / "project", *train_arguments, "--size", SIZE)["weights"]
    images = sorted((work / "coco/test").iterdir())
    return float(run_measured([PROGRAM.with_name("boxwright-latency"), weights, *images])[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("data", type=Path)
    parser.add_argument("--peer-epochs", type=int, default=3, help="at least 2; 100 for its full run")
    parser.add_argument("--speed-up", type=float, default=50, help="nano gets the peer's time over this")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--size", help="nano's, for its scores; by default it chooses")
    options, arguments = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        prepare(work, options.data)
        arguments += ["--minutes", str(time_peer(work, options.peer_epochs) / options.speed_up / 60)]
        report(trainer="nano", latency_ms=time_detection(work, arguments))
        arguments += ["--size", options.size] if options.size else []
        runs = [train_and_score(work, seed, arguments) for seed in range(options.seeds)]
        report(
            trainer="nano, medians", **{key: statistics.median(run[key] for run in runs) for key in runs[0]}
        )


if __name__ == "__main__":
    main()
