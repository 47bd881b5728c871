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
    boxes BLOB NOT NULL
) STRICT;
