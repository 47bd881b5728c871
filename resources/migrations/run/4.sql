-- The detections of another tool. Unlike those below, they cannot be made again.
CREATE TABLE imported_prediction (
    image INTEGER PRIMARY KEY,
    boxes BLOB NOT NULL
) STRICT;
INSERT INTO imported_prediction SELECT image, boxes FROM prediction WHERE model = 0;

-- What the run's model made of an image. It replaces `prediction` and `impression`.
CREATE TABLE cached_prediction (
    image INTEGER PRIMARY KEY,
    -- The row holds for these weights, this processor and precision, and this content of the image's file.
    weights INTEGER NOT NULL,
    device TEXT NOT NULL DEFAULT '',
    -- A hash of the file's size and times, which changes whenever the file is written, and its SHA-256.
    file_stamp INTEGER NOT NULL DEFAULT 0,
    file_hash BLOB NOT NULL DEFAULT x'',
    -- These two, and `pre_labels`, are null until the image is pre-labelled.
    top_score REAL,
    uncertainty REAL,
    -- The training loss of a done image, under its labels as of `revision`.
    loss REAL,
    revision INTEGER,
    -- The cap on detections that `scored` is enough for. Both are null until the image is scored.
    cap INTEGER,
    pre_labels BLOB,
    -- The segmenter's extent for each pre-label. It has none until they are tightened.
    extents BLOB,
    scored BLOB
) STRICT;
-- A model file without an id goes by its modification time, which is what `model` held.
INSERT INTO cached_prediction (image, weights, cap, scored) SELECT image, model, cap, boxes FROM prediction WHERE model <> 0;
INSERT INTO cached_prediction (image, weights, top_score, uncertainty, loss, revision, pre_labels)
    SELECT image, model, top_score, doubt, loss, revision, boxes FROM impression WHERE true
    ON CONFLICT DO UPDATE SET (top_score, uncertainty, loss, revision, pre_labels) =
        (excluded.top_score, excluded.uncertainty, excluded.loss, excluded.revision, excluded.pre_labels)
    WHERE weights = excluded.weights;
DROP TABLE prediction;
DROP TABLE impression;

-- Who last saved confidences in the model file: 0 for training, 1 for the user. It has one row at most.
CREATE TABLE confidence_origin (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    origin INTEGER NOT NULL
) STRICT;
