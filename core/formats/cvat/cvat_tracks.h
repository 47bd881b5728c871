#pragma once

#include "core/formats/cvat/cvat_shapes.h"

#include <map>
#include <set>

namespace boxwright::formats {

/// The numbers of the images that are named as CVAT names frames: frame_000010.png.
std::set<int> frameNumbersOf(const QStringList& images);

/// Turns the tracks of one "CVAT for video" file into a record for each frame.
class CvatTracks {
public:
    /// Takes what the file's <meta> says about its videos.
    void describe(const XmlElement& meta);
    void add(const XmlElement& track);

    /// Frames that the file passes over get interpolated boxes, if they are among `frameNumbers` and their
    /// images exist.
    void addFrames(const QString& file, std::optional<Split> fileSplit, const std::set<int>& frameNumbers,
                   const ImageIndex& index, DatasetBuilder& builder);

private:
    struct Key {
        CvatShape shape;
        /// The object is out of sight from this frame on.
        bool outside = false;
    };

    using Track = std::map<int, Key>;

    struct Video {
        QString name;
        QString subset;
        Size size;
        /// In the numbers of the frames' files. `last` is negative when the file does not give the range.
        int first = 0;
        int last = -1;
        int step = 1;
        std::vector<Track> tracks;
    };

    class Frames;

    Video& videoOf(const QString& task);

    /// By the id of their task; a file of one task has only the empty id.
    std::map<QString, Video> videos_;
    bool isProject_ = false;
    /// A track of a project lies outside its task's frames, so the ranges of the tasks cannot be trusted.
    bool hasStrayFrame_ = false;
    std::vector<int> linesWithoutFrame_;
};

} // namespace boxwright::formats
