"""Finds objects with a model that was exported with --nms. Usage: detect.py MODEL.onnx IMAGE"""

import ast
import sys

import cv2
import numpy as np
import onnxruntime

session = onnxruntime.InferenceSession(sys.argv[1])
names = ast.literal_eval(session.get_modelmeta().custom_metadata_map["names"])
height, width = session.get_inputs()[0].shape[2:]

# Fit the image into the input, undistorted and centred on grey.
image = cv2.imread(sys.argv[2], cv2.IMREAD_COLOR_RGB)
if image is None:
    sys.exit(f"Cannot read {sys.argv[2]}")
scale = min(width / image.shape[1], height / image.shape[0])
small = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
left, top = (width - small.shape[1]) // 2, (height - small.shape[0]) // 2
padded = np.full((height, width, 3), 114, np.uint8)
padded[top : top + small.shape[0], left : left + small.shape[1]] = small

batch = padded.transpose(2, 0, 1)[None].astype(np.float32) / 255
for *corners, score, index in session.run(None, {"images": batch})[0][0]:
    if score > 0:
        box = (np.array(corners) - [left, top, left, top]) / scale
        print(names[int(index)], f"{score:.3f}", *(f"{edge:.1f}" for edge in box))
