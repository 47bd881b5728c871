-- The schema of version 0.1.0, whole. Each later script takes it one version on.

-- Every write is a changeset. Rows of class, image and label never change, except to be closed:
-- a row holds from revision `added` until just before revision `removed`, and `id` is permanent.
CREATE TABLE changeset (
    revision INTEGER PRIMARY KEY,
    author TEXT NOT NULL,
    time TEXT NOT NULL,
    reverts INTEGER REFERENCES changeset
) STRICT;

-- A folder of images. The relative path, from the project's folder, finds it when both have moved.
CREATE TABLE root (
    id INTEGER PRIMARY KEY,
    absolute_path TEXT NOT NULL,
    relative_path TEXT NOT NULL
) STRICT;

CREATE TABLE class (
    id INTEGER NOT NULL,
    name TEXT NOT NULL,
    source_id INTEGER,
    added INTEGER NOT NULL,
    removed INTEGER,
    -- 0xRRGGBB; null for the colour that follows from the id.
    colour INTEGER,
    PRIMARY KEY (id, added)
) STRICT, WITHOUT ROWID;

-- Class `id` was merged into `heir`, which inherits what older models predict for it. Versioned like labels.
CREATE TABLE class_merge (
    id INTEGER NOT NULL,
    heir INTEGER NOT NULL,
    added INTEGER NOT NULL,
    removed INTEGER,
    PRIMARY KEY (id, added)
) STRICT, WITHOUT ROWID;

CREATE TABLE image (
    id INTEGER NOT NULL,
    root INTEGER NOT NULL REFERENCES root,
    path TEXT NOT NULL,
    width INTEGER NOT NULL CHECK (width > 0),
    height INTEGER NOT NULL CHECK (height > 0),
    declared_width INTEGER NOT NULL,
    declared_height INTEGER NOT NULL,
    source_id INTEGER,
    -- 0 unlabelled, 1 in progress, 2 done
    state INTEGER NOT NULL CHECK (state BETWEEN 0 AND 2),
    -- 0 train, 1 val, 2 test. Null until it is done, unless a file or the user named one.
    split INTEGER CHECK (split BETWEEN 0 AND 2),
    added INTEGER NOT NULL,
    removed INTEGER,
    -- Names the video that it is a frame of, or is empty.
    video TEXT NOT NULL,
    PRIMARY KEY (id, added)
) STRICT, WITHOUT ROWID;
CREATE INDEX image_added ON image (added);
CREATE INDEX image_removed ON image (removed) WHERE removed IS NOT NULL;

CREATE TABLE label (
    image INTEGER NOT NULL,
    id INTEGER NOT NULL,
    class INTEGER NOT NULL,
    -- Continuous pixel coordinates in the upright image.
    x1 REAL NOT NULL,
    y1 REAL NOT NULL,
    x2 REAL NOT NULL CHECK (x2 > x1),
    y2 REAL NOT NULL CHECK (y2 > y1),
    -- 0 drawn, 1 imported, 2 accepted from a model
    origin INTEGER NOT NULL,
    crowd INTEGER NOT NULL,
    difficult INTEGER NOT NULL,
    source_id INTEGER,
    source_area REAL,
    added INTEGER NOT NULL,
    removed INTEGER,
    -- Who drew or last changed it. Undo, and merges of classes or projects, keep it.
    author TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (image, id, added)
) STRICT, WITHOUT ROWID;
CREATE INDEX label_added ON label (added);
CREATE INDEX label_removed ON label (removed) WHERE removed IS NOT NULL;

-- A person's verdict that the labels are right and a model is wrong. Its rows are versioned like labels.
CREATE TABLE dismissal (
    image INTEGER NOT NULL,
    -- 0 a prediction that is no such object, 1 a label that is one
    subject INTEGER NOT NULL CHECK (subject BETWEEN 0 AND 1),
    class INTEGER NOT NULL,
    x1 REAL NOT NULL,
    y1 REAL NOT NULL,
    x2 REAL NOT NULL,
    y2 REAL NOT NULL,
    added INTEGER NOT NULL,
    removed INTEGER,
    PRIMARY KEY (image, subject, class, x1, y1, x2, y2, added)
) STRICT, WITHOUT ROWID;

-- What an image's file was last seen to hold. These are observations, so they are not versioned.
CREATE TABLE file (
    image INTEGER PRIMARY KEY,
    -- SHA-256 of the content that the labels belong to, and of the content last seen.
    labelled_hash BLOB NOT NULL,
    hash BLOB NOT NULL,
    missing INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    -- Milliseconds since 1970. `taken` is by the camera's clock.
    modified INTEGER NOT NULL,
    taken INTEGER,
    -- A 64-bit perceptual hash, and the picture shrunk to 4×4 RGB pixels. Null and empty if it is broken.
    look INTEGER,
    colours BLOB NOT NULL
) STRICT;

CREATE TABLE run (
    id INTEGER PRIMARY KEY,
    created TEXT NOT NULL,
    -- The labels and classes that it trains on.
    revision INTEGER NOT NULL,
    parent INTEGER REFERENCES run,
    model TEXT NOT NULL,
    -- A JSON object, with the seed.
    options TEXT NOT NULL,
    -- 0 running (interrupted, if nobody holds its lock), 1 finished, 2 stopped, 3 failed,
    -- 4 imported: the predictions of another detector, whose name is in `model`
    status INTEGER NOT NULL,
    message TEXT NOT NULL,
    epochs REAL NOT NULL,
    seconds REAL NOT NULL,
    map REAL,
    map50 REAL
) STRICT;

-- A run that learns while the user labels is a chain of these.
CREATE TABLE round (
    run INTEGER NOT NULL REFERENCES run,
    -- How many steps the run had made by its end.
    step INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    -- The done images of the train split.
    images INTEGER NOT NULL,
    -- Of the run's model after this round, on the val labels of `revision`.
    map REAL,
    map50 REAL,
    -- Whether this round's weights became the run's model.
    kept INTEGER NOT NULL,
    PRIMARY KEY (run, step)
) STRICT;

-- One row.
CREATE TABLE project (
    last_class INTEGER NOT NULL,
    last_image INTEGER NOT NULL,
    last_label INTEGER NOT NULL,
    best_run INTEGER REFERENCES run,
    pinned_run INTEGER REFERENCES run,
    group_by_folder INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO project VALUES (0, 0, 0, NULL, NULL, 0);
