#pragma once

#include <QString>

namespace boxwright {

/// Makes `folder`/project with so many done images of ten boxes each, in 80 classes and 100 folders. The
/// files are links to 500 generated scenes. It has a small model, with made-up pre-labels of every image.
/// The last 40 images are 12 MP photos, and the very last has 2,000 boxes.
void makeLargeProject(const QString& folder, int images);

inline constexpr int largePhotoCount = 40;

} // namespace boxwright
