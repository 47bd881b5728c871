#pragma once

#include "tests/support/scene_project.h"

#include <QImage>

namespace boxwright::test {

/// A heap of coloured shapes. Each seed gives another.
QImage drawPhoto(int seed, QSize size = {160, 120});

inline const QStringList copyKinds{"same",     "re-saved", "brighter", "grey",
                                   "mirrored", "turned",   "tilted",   "cropped"};
/// One of those kinds.
QImage copyOf(const QImage& photo, const QString& kind);

/// A YOLO data set with one box on each image, and a project for it.
struct PhotoSet {
    Scratch scratch;
    QString folder = scratch.path("project");

    PhotoSet() { scratch.write("set/classes.txt", "thing\n"); }

    /// A name such as `val/a` puts it in that split. Returns the file's path.
    QString add(const QString& name, const QImage& photo);
    void import() const { importPath(folder, {.paths = {scratch.path("set")}}); }
    [[nodiscard]] Project open() const { return Project::open(folder); }
};

} // namespace boxwright::test
