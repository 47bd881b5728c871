-- The network's whole output on the pinned images. The older a checkup, the fewer keep theirs.
CREATE TABLE inspection (
    step INTEGER NOT NULL,
    image INTEGER NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (step, image)
) STRICT;

-- The cap on detections that the boxes are enough for. It and `model` are 0 for imported predictions.
ALTER TABLE prediction ADD COLUMN cap INTEGER NOT NULL DEFAULT 100;
