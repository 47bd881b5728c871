-- The values of images over 8 bits that show as black and as white. Null until there is such an image.
ALTER TABLE project ADD COLUMN deep_low REAL;
ALTER TABLE project ADD COLUMN deep_high REAL;

-- How a class of an imported source's label files was mapped, so that the next import of it does the same.
CREATE TABLE class_mapping (
    source TEXT NOT NULL,
    name TEXT NOT NULL,
    -- Null when its boxes are left out.
    class INTEGER,
    PRIMARY KEY (source, name)
) STRICT, WITHOUT ROWID;
