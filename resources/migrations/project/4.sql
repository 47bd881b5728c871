-- The values that show as black and as white in images of over 8 bits. Null while there is no such image.
ALTER TABLE project ADD COLUMN black_level REAL;
ALTER TABLE project ADD COLUMN white_level REAL;
-- The highest id of an image when those were measured, or null if the user set them.
ALTER TABLE project ADD COLUMN levels_measured_at INTEGER DEFAULT 0;

-- How a class of an imported source's label files was mapped, so that the next import of it does the same.
CREATE TABLE class_mapping (
    source TEXT NOT NULL,
    name TEXT NOT NULL,
    -- Null when its boxes are left out.
    class INTEGER,
    PRIMARY KEY (source, name)
) STRICT, WITHOUT ROWID;

-- `file` loses the perceptual hash and the colours. The next look at the files fills `picture` in their place.
CREATE TABLE new_file (
    image INTEGER PRIMARY KEY,
    -- SHA-256 of the content that the labels belong to, and of the content last seen.
    labelled_hash BLOB NOT NULL,
    hash BLOB NOT NULL,
    missing INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    -- Milliseconds since 1970. `taken` is by the camera's clock.
    modified INTEGER NOT NULL,
    taken INTEGER
) STRICT;
INSERT INTO new_file SELECT image, labelled_hash, hash, missing, bytes, modified, taken FROM file;
DROP TABLE file;
ALTER TABLE new_file RENAME TO file;

-- The SHA-256 of what an image's file held before it was overwritten. A run may have trained on that.
CREATE TABLE former_content (
    image INTEGER NOT NULL,
    hash BLOB NOT NULL,
    PRIMARY KEY (image, hash)
) STRICT, WITHOUT ROWID;
INSERT INTO former_content SELECT image, labelled_hash FROM file WHERE labelled_hash != hash;

-- What the files with one SHA-256 show.
CREATE TABLE picture (
    id INTEGER PRIMARY KEY,
    hash BLOB NOT NULL UNIQUE,
    -- The picture shrunk to 4×4 RGB pixels, and the thumbnail and keypoints by which its copies are found.
    -- Both are empty if the file is broken.
    colours BLOB NOT NULL,
    signature BLOB NOT NULL,
    -- Whether it has been compared with the pictures of lower id.
    compared INTEGER NOT NULL
) STRICT;

-- Two pictures whose pixels agree.
CREATE TABLE picture_match (
    later INTEGER NOT NULL,
    earlier INTEGER NOT NULL,
    -- 0 overlapping, 1 near-identical, 2 a crop, 3 a copy. Null while the earlier one has no file to check.
    likeness INTEGER CHECK (likeness BETWEEN 0 AND 3),
    PRIMARY KEY (later, earlier)
) STRICT, WITHOUT ROWID;

-- 0 trained, 1 a chain of rounds, 2 imported predictions, 3 an added model, 4 recovered by a restore
ALTER TABLE run ADD COLUMN kind INTEGER NOT NULL DEFAULT 0;
UPDATE run SET kind = 1, options = json_remove(options, '$.rounds') WHERE json_type(options, '$.rounds') IS NOT NULL;
UPDATE run SET kind = 2, status = 1 WHERE status = 4;
-- The class table: a JSON array of the project's class for each of the model's, with 0 for one that is left out.
ALTER TABLE run ADD COLUMN classes TEXT NOT NULL DEFAULT '[]';
UPDATE run SET classes = (SELECT json_group_array(id ORDER BY id) FROM class
    WHERE added <= run.revision AND (removed IS NULL OR removed > run.revision));

-- A restore lost part of a run's history. The run may have trained on any image with an id over `last_image`
-- whose file dates from before `until`, in milliseconds since 1970.
CREATE TABLE lost_history (
    run INTEGER NOT NULL REFERENCES run,
    last_image INTEGER NOT NULL,
    until INTEGER NOT NULL
) STRICT;

-- A box that waits to be accepted, and is no label. Its rows are versioned like labels.
CREATE TABLE suggestion (
    image INTEGER NOT NULL,
    class INTEGER NOT NULL,
    x1 REAL NOT NULL,
    y1 REAL NOT NULL,
    x2 REAL NOT NULL,
    y2 REAL NOT NULL,
    score REAL,
    -- 0 imported, 1 from the Detect page
    origin INTEGER NOT NULL,
    added INTEGER NOT NULL,
    removed INTEGER,
    PRIMARY KEY (image, class, x1, y1, x2, y2, added)
) STRICT, WITHOUT ROWID;

-- Version 0.1.0 read the EXIF orientation of a few files otherwise. These images wait for a look at their file,
-- after which their rows up to `revision` are turned to match if need be.
CREATE TABLE unchecked_orientation (
    image INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL
) STRICT;
INSERT INTO unchecked_orientation SELECT DISTINCT id, (SELECT max(revision) FROM changeset) FROM image WHERE video = '';

-- The id of weights that were exported, so that the file is still known for the run's after that has trained on.
CREATE TABLE exported_weights (
    weights INTEGER PRIMARY KEY,
    run INTEGER NOT NULL REFERENCES run
) STRICT;

-- Who last placed a label's edges: 0 a person, 1 a detector, 2 the segmenter.
ALTER TABLE label ADD COLUMN placed_by INTEGER NOT NULL DEFAULT 0;
UPDATE label SET placed_by = 1 WHERE origin = 2;
