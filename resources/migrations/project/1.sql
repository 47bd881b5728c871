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
    -- 0 train, 1 val, 2 test
    split INTEGER NOT NULL CHECK (split BETWEEN 0 AND 2),
    added INTEGER NOT NULL,
    removed INTEGER,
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
    PRIMARY KEY (image, id, added)
) STRICT, WITHOUT ROWID;
CREATE INDEX label_added ON label (added);
CREATE INDEX label_removed ON label (removed) WHERE removed IS NOT NULL;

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

-- One row.
CREATE TABLE project (
    last_class INTEGER NOT NULL,
    last_image INTEGER NOT NULL,
    last_label INTEGER NOT NULL,
    best_run INTEGER REFERENCES run,
    pinned_run INTEGER REFERENCES run
) STRICT;
INSERT INTO project VALUES (0, 0, 0, NULL, NULL);
