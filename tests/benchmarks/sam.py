"""Compares Boxwright's SAM 2.1 with that of transformers on real images, and times both.

Usage: sam.py IMAGE...
"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from program import PROGRAM, report
from transformers import Sam2Config, Sam2Model

MODEL = "facebook/sam2.1-hiera-tiny"
SIDE = 512
# The same as in sam.cpp: points, their labels, and a box.
PROMPTS: dict[str, tuple[list[list[int]], list[int], list[int] | None]] = {
    "click": ([[256, 200]], [1], None),
    "clicks": ([[256, 200], [100, 400]], [1, 0], None),
    "box": ([[256, 200]], [1], [120, 100, 380, 330]),
}


def reference() -> Any:
    config = Sam2Config.from_pretrained(MODEL)
    config.prompt_encoder_config.image_size = SIDE
    config.vision_config.backbone_feature_sizes = [[SIDE // stride] * 2 for stride in (4, 8, 16)]
    config.mask_decoder_config.dynamic_multimask_via_stability = False
    return Sam2Model.from_pretrained(MODEL, config=config).eval()


def milliseconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(5):
        start = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def prompt(model: Any, maps: Any, name: str, *, several: bool) -> Any:
    points, labels, box = PROMPTS[name]
    # Corners as points, as Meta's predictor gives them: `input_boxes` would put them after the clicks.
    corners = [box[:2], box[2:]] if box else []
    return model(
        image_embeddings=maps,
        input_points=torch.tensor([[corners + points]], dtype=torch.float32),
        input_labels=torch.tensor([[[2, 3][: len(corners)] + labels]]),
        multimask_output=several,
    )


def compare(model: Any, image: str, folder: Path) -> None:
    weights = hf_hub_download(MODEL, "model.safetensors")
    own_times = subprocess.check_output([PROGRAM.with_name("boxwright-sam"), weights, image, folder]).split()
    pixels = torch.from_numpy(np.fromfile(folder / "input", np.uint8)).view(1, SIDE, SIDE, 3) / 255
    pixels = ((pixels - torch.tensor([0.485, 0.456, 0.406])) / torch.tensor([0.229, 0.224, 0.225])).permute(
        0, 3, 1, 2
    )
    maps = model.get_image_embeddings(pixels)
    expected = torch.cat([level.permute(0, 2, 3, 1).flatten() for level in reversed(maps)])
    own = torch.from_numpy(np.fromfile(folder / "embedding", np.float16)).float()
    embedding_error = float((own - expected).norm() / expected.norm())

    errors, overlaps, quality_errors = [], [], []
    for name in PROMPTS:
        outputs = [prompt(model, maps, name, several=several) for several in (False, True)]
        logits = torch.cat([output.pred_masks[0, 0] for output in outputs]).flatten(1)
        qualities = torch.cat([output.iou_scores[0, 0] for output in outputs])
        own = torch.from_numpy(np.fromfile(folder / name, np.float32)).view(4, -1)
        errors.append(float((own[:, :-1] - logits).norm() / logits.norm()))
        inside = own[:, :-1] > 0
        overlaps.append(float((inside & (logits > 0)).sum() / (inside | (logits > 0)).sum()))
        quality_errors.append(float((own[:, -1] - qualities).abs().max()))
    report(
        image=Path(image).name,
        embedding_error=f"{embedding_error:.1e}",
        logit_error=f"{max(errors):.1e}",
        quality_error=f"{max(quality_errors):.1e}",
        mask_iou=f"{min(overlaps):.4f}",
        encode_ms=float(own_times[0]),
        reference_encode_ms=milliseconds(lambda: model.get_image_embeddings(pixels)),
        prompt_ms=float(own_times[1]),
        reference_prompt_ms=milliseconds(lambda: prompt(model, maps, "click", several=True)),
    )
    # Loose enough for bfloat16, and far under what one wrong layer gives.
    if embedding_error > 0.03 or min(overlaps) < 0.95:
        raise SystemExit("the two differ")


def main() -> None:
    torch.set_grad_enabled(False)
    model = reference()
    for image in sys.argv[1:]:
        with tempfile.TemporaryDirectory() as folder:
            compare(model, image, Path(folder))


if __name__ == "__main__":
    main()
