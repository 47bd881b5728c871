#include "core/jobs/data/upgrade_job.h"

#include "core/imaging/old_orientation.h"
#include "core/jobs/job.h"
#include "core/project/old_orientations.h"

#include <QTransform>

namespace boxwright {
namespace {

/// From stored pixels to upright ones, about the image's centre.
QTransform matrixOf(Orientation orientation) {
    const QTransform mirroring =
        QTransform::fromScale(orientation.testFlag(QImageIOHandler::TransformationMirror) ? -1 : 1,
                              orientation.testFlag(QImageIOHandler::TransformationFlip) ? -1 : 1);
    return orientation.testFlag(QImageIOHandler::TransformationRotate90) ? mirroring * QTransform().rotate(90)
                                                                         : mirroring;
}

Reorientation reorientationOf(const QString& path) {
    const auto [before, now] = readOrientationChange(toPath(path));
    const QTransform change = matrixOf(before).inverted() * matrixOf(now);
    const QPointF corner = change.map(QPointF(1, 1));
    return {.transposes = change.m11() == 0, .reversesX = corner.x() < 0, .reversesY = corner.y() < 0};
}

} // namespace

void finishUpgrade(const Project& project) {
    try {
        turnOldBoxes(project,
                     [](const QString& path) { return runJob([&] { return reorientationOf(path); }).value; });
    } catch (const Unwritable&) {
        return;
    }
}

} // namespace boxwright
