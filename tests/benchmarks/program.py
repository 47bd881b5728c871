"""Runs the built Boxwright, and scores predictions with pycocotools."""

import contextlib
import io
import json
import os
import subprocess
from pathlib import Path
from typing import Any

from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

PROGRAM = Path(
    os.environ.get("BOXWRIGHT", Path(__file__).resolve().parents[2] / "build/default/bin/boxwright")
)


def run_measured(command: list[object]) -> tuple[bytes, float]:
    """A command's output, and its peak resident memory in MB."""
    with subprocess.Popen([str(word) for word in command], stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"failed: {command}")
    return output, usage.ru_maxrss / 1024


def boxwright(*arguments: object) -> Any:
    """A subcommand's JSON result. An object gains the key `peak_mb`."""
    output, peak = run_measured([PROGRAM, *arguments, "--json"])
    result = json.loads(output)
    return {**result, "peak_mb": peak} if isinstance(result, dict) else result


def coco_figures(labels: Path, results: Path, *, only_predicted: bool = False) -> list[float]:
    """COCO's 12 figures, of which the first two are mAP and mAP50.

    `only_predicted` passes over the images that have no result.
    """
    if not json.loads(results.read_text()):
        return [0.0] * 12
    with contextlib.redirect_stdout(io.StringIO()):
        truth = COCO(labels)
        evaluation = COCOeval(truth, truth.loadRes(str(results)), "bbox")
        if only_predicted:
            evaluation.params.imgIds = sorted({box["image_id"] for box in evaluation.cocoDt.anns.values()})
        evaluation.evaluate()
        evaluation.accumulate()
        evaluation.summarize()
    return [float(figure) for figure in evaluation.stats]


def report(**figures: object) -> None:
    rounded = {
        name: round(value, 3) if isinstance(value, float) else value for name, value in figures.items()
    }
    print(json.dumps(rounded), flush=True)
