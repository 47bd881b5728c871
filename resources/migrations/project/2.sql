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
