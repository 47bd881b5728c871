"""Measures the peak memory of `detect --json --out` on a short video and on one ten times as long."""

import argparse
import subprocess
import tempfile
from pathlib import Path

from program import PROGRAM, boxwright, report, run_measured


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=500, help="of the short video")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        boxwright("sample", work / "project", "--images", 10)
        boxwright("train", work / "project", "--size", 96, "--epochs", 1)
        for frames in (options.frames, 10 * options.frames):
            video = work / f"{frames}.mp4"
            source = ["-f", "lavfi", "-i", "testsrc2=s=96x64", "-frames:v", str(frames)]
            subprocess.run(["ffmpeg", "-v", "error", *source, video], check=True)
            saving = ["--json", "--out", work / f"out{frames}"]
            output, peak = run_measured(
                [PROGRAM, "detect", work / "project", video, "--confidence", 0.01, *saving]
            )
            report(frames=frames, boxes=output.count(b'"bbox"'), peak_mb=peak)


if __name__ == "__main__":
    main()
