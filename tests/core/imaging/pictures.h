#pragma once

#include "core/base/error.h"
#include "core/base/image.h"
#include "core/loading/training_sample.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"

#include <QImage>

#include <functional>
#include <span>

namespace boxwright::test {

/// On black, with class 0 in pure red, 1 in green and 2 in blue.
QImage paintedObjects(Size size, const std::vector<Object>& objects);

/// Saves paintedObjects() in the format that the name's extension gives.
TrainingSample writeSample(Scratch& scratch, const QString& name, Size size,
                           const std::vector<Object>& objects);

/// Where one channel of paintedObjects() lies, to a fraction of a pixel, after it was moved or scaled.
Box paintedBox(std::span<const std::uint8_t> pixels, Size size, int channel);

/// The greatest distance between like edges.
double edgeDistance(const Box& a, const Box& b);

QImage toQImage(const Image& image);

/// Per channel value, from 0 to 255; infinite when the sizes differ.
double meanDifference(const QImage& a, const QImage& b);

} // namespace boxwright::test
