-- The schema of version 0.1.0, whole. Each later script takes it one version on.

-- A point of the loss curves: the mean of the steps since the point before.
CREATE TABLE loss (
    step INTEGER PRIMARY KEY,
    epoch REAL NOT NULL,
    rate REAL NOT NULL,
    -- A JSON array, in the order of the model's components.
    components TEXT NOT NULL
) STRICT;

-- A look at the model during training. The scores are null without validation labels.
CREATE TABLE checkup (
    step INTEGER PRIMARY KEY,
    epoch REAL NOT NULL,
    map REAL,
    map50 REAL
) STRICT;

-- `boxes` holds six little-endian doubles a box: x1, y1, x2, y2, the model's class index and the score.
CREATE TABLE preview (
    step INTEGER NOT NULL,
    image INTEGER NOT NULL,
    boxes BLOB NOT NULL,
    PRIMARY KEY (step, image)
) STRICT;

-- What best.safetensors predicts. `model` is that file's modification time, in milliseconds.
CREATE TABLE prediction (
    image INTEGER PRIMARY KEY,
    model INTEGER NOT NULL,
    boxes BLOB NOT NULL,
    -- The cap on detections that the boxes are enough for. It and `model` are 0 for imported predictions.
    cap INTEGER NOT NULL DEFAULT 100
) STRICT;

-- The network's whole output on the pinned images. The older a checkup, the fewer keep theirs.
CREATE TABLE inspection (
    step INTEGER NOT NULL,
    image INTEGER NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (step, image)
) STRICT;

-- What the model made of an image, for suggestions and for ordering images. `model` is as in `prediction`.
CREATE TABLE impression (
    image INTEGER PRIMARY KEY,
    model INTEGER NOT NULL,
    top_score REAL NOT NULL,
    doubt REAL NOT NULL,
    -- The training loss of a done image, under its labels as of `revision`.
    loss REAL,
    revision INTEGER,
    boxes BLOB NOT NULL
) STRICT;
