-- What else a model's boxes hold for. Imported predictions, and rows from before this script, have the defaults.
-- `device` names the processor and the precision.
ALTER TABLE prediction ADD COLUMN device TEXT NOT NULL DEFAULT '';
ALTER TABLE impression ADD COLUMN device TEXT NOT NULL DEFAULT '';

-- A hash of the image file's size and times, which changes whenever the file is written.
ALTER TABLE prediction ADD COLUMN file_stamp INTEGER NOT NULL DEFAULT 0;
ALTER TABLE impression ADD COLUMN file_stamp INTEGER NOT NULL DEFAULT 0;

-- The SHA-256 of the image file.
ALTER TABLE prediction ADD COLUMN file_hash BLOB NOT NULL DEFAULT x'';

-- Who last saved confidences in best.safetensors: 0 for training, 1 for the user. It has one row at most.
CREATE TABLE confidence_origin (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    origin INTEGER NOT NULL
) STRICT;
