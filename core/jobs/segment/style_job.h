#pragma once

#include "core/base/random.h"
#include "core/jobs/job.h"
#include "core/jobs/segment/segmenting.h"
#include "core/project/project.h"

namespace boxwright {

using SharedStyle = std::shared_ptr<const LabelStyle>;

/// Learns from a sample of the labels that people drew, clicked or adjusted. It leaves out `val` and `test`,
/// so that the style can be judged on them, and images that cannot be read. The sample changes little as
/// labels are added, so only the first call takes long. `onSoFar` gets ever better styles meanwhile.
SharedStyle learnStyle(const Project& project, const Segmenting& segmenting, const std::stop_token& stop,
                       const OnProgress& onProgress, const std::function<void(SharedStyle)>& onSoFar = {});

/// A place in a shuffled order that does not depend on what else there is.
template <class Tag>
std::uint64_t shuffledPlace(Id<Tag> id) {
    return Random{static_cast<std::uint64_t>(id.value)}.next();
}

/// The positions of up to `most` of an image's boxes, the first ones, as far as a few regions hold them.
std::vector<std::size_t> inFewRegions(Size image, std::span<const Box> boxes, std::size_t most);

} // namespace boxwright
