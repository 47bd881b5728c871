"""Imports generated COCO files of ten boxes an image, against the time that pycocotools takes to load them.

The images exist, as links to one small JPEG, so they are read and hashed. With --no-split, the file's name
gives no split, and the import must choose them.
"""

import argparse
import json
import os
import random
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image
from program import PROGRAM, report, run_measured

LOAD = "import sys; from pycocotools.coco import COCO; COCO(sys.argv[1])"


def write_data(file: Path, count: int) -> None:
    """Row by row, since a child process's peak memory starts at ours."""
    generator = random.Random(0)
    for index in range(count):
        path = file.parent / f"{index:012}.jpg"
        # File systems limit the links to one file.
        if index % 10_000 == 0:
            Image.new("RGB", (640, 480), "grey").save(original := path)
        else:
            os.link(original, path)
    images = (
        {"id": index, "file_name": f"{index:012}.jpg", "width": 640, "height": 480} for index in range(count)
    )
    with file.open("w") as out:
        categories = [{"id": index, "name": f"class {index}"} for index in range(80)]
        out.write(
            f'{{"categories": {json.dumps(categories)}, "images": [{",".join(map(json.dumps, images))}]'
        )
        for index in range(10 * count):
            box = [round(generator.uniform(5, limit), 2) for limit in (400, 300, 200, 150)]
            row = {
                "id": index + 1,
                "image_id": generator.randrange(count),
                "category_id": generator.randrange(80),
            }
            out.write(', "annotations": [' if index == 0 else ",")
            out.write(json.dumps({**row, "bbox": box, "area": round(box[2] * box[3], 2), "iscrowd": 0}))
        out.write("]}")


def measure(command: list[object]) -> tuple[float, float]:
    start = time.perf_counter()
    _, peak = run_measured(command)
    return time.perf_counter() - start, peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-split", action="store_true")
    parser.add_argument("--images", type=int, nargs="+", default=[25_000, 100_000])
    options = parser.parse_args()
    for count in options.images:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / "data" / ("labels.json" if options.no_split else "instances_train.json")
            file.parent.mkdir()
            write_data(file, count)
            seconds, peak = min(measure([PROGRAM, "import", f"{folder}/{run}", file]) for run in range(3))
            peer_seconds, peer_peak = min(measure([sys.executable, "-c", LOAD, file]) for _ in range(3))
            report(
                images=count, seconds=seconds, peak_mb=peak, peer_seconds=peer_seconds, peer_peak_mb=peer_peak
            )


if __name__ == "__main__":
    main()
