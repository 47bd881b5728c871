#include "core/formats/cvat/cvat_tracks.h"

#include "core/formats/common/layout.h"
#include "core/formats/common/numbers.h"
#include "core/formats/common/text.h"

#include <ranges>

namespace boxwright::formats {
namespace {

const QString framePrefix = QStringLiteral("frame_");

std::optional<int> frameNumber(const QString& text) {
    const auto number = parseInteger(text.toStdString());
    return number >= 0 && std::in_range<int>(*number) ? std::optional(static_cast<int>(*number))
                                                      : std::nullopt;
}

Size sizeOf(const XmlElement& size) {
    return sizeFrom(parseDecimal(size[u"width"].text), parseDecimal(size[u"height"].text));
}

int stepOf(const XmlElement& task) {
    return std::max(1, frameNumber(task[u"frame_filter"].text.section('=', 1)).value_or(1));
}

} // namespace

/// The records of one video's frames, made as they are asked for.
class CvatTracks::Frames {
public:
    Frames(const Video& video, const QString& file, std::optional<Split> fileSplit,
           const std::set<int>& numbers, const ImageIndex& index)
        : video_(video),
          file_(file),
          split_(splitOfFolder(video.subset).or_else([&] { return fileSplit; })),
          numbers_(numbers),
          index_(index) {}

    LabelRecord& at(int frame) {
        const auto [entry, isNew] = records_.try_emplace(frame);
        LabelRecord& record = entry->second;
        if (isNew) {
            const QString name = framePrefix + QString::number(frame).rightJustified(6, '0');
            record.file = file_;
            record.image =
                index_.named(video_.subset.isEmpty() ? name : video_.subset + '/' + name, file_, split_);
            record.declaredSize = video_.size;
            record.split = split_;
            record.video = video_.name.isEmpty() ? file_ : video_.name;
        }
        return record;
    }

    /// Those from `first` to `last` that belong to the video and have an image.
    std::vector<int> existing(qint64 first, int last) {
        std::vector<int> frames;
        if (first <= last) {
            for (const int frame : std::ranges::subrange(numbers_.lower_bound(static_cast<int>(first)),
                                                         numbers_.upper_bound(last))) {
                if ((frame - video_.first) % video_.step == 0 && !at(frame).image.found.isEmpty()) {
                    frames.push_back(frame);
                }
            }
        }
        return frames;
    }

    void follow(const Track& track, DatasetBuilder& builder) {
        for (auto entry = track.begin(); entry != track.end(); ++entry) {
            const auto& [frame, key] = *entry;
            LabelRecord& record = at(frame);
            if (key.outside) {
                continue;
            }
            addCvatShape(key.shape, record, builder);
            // After its last key frame, an object stays where it is.
            const auto next = std::next(entry);
            const bool isLast = next == track.end();
            for (const int later : existing(frame + 1LL, isLast ? video_.last : next->first - 1)) {
                addCvatShape(isLast ? key.shape
                                    : between(key.shape, next->second.shape,
                                              static_cast<double>(later - frame) / (next->first - frame)),
                             at(later), builder);
            }
        }
    }

    void handTo(DatasetBuilder& builder) {
        for (LabelRecord& record : records_ | std::views::values) {
            if (!record.rows.empty() || !record.image.found.isEmpty()) {
                builder.add(std::move(record));
            }
        }
    }

private:
    const Video& video_;
    const QString& file_;
    std::optional<Split> split_;
    const std::set<int>& numbers_;
    const ImageIndex& index_;
    std::map<int, LabelRecord> records_;
};

std::set<int> frameNumbersOf(const QStringList& images) {
    std::set<int> numbers;
    for (const QString& image : images) {
        if (const QString stem = stemOf(image); stem.startsWith(framePrefix, Qt::CaseInsensitive)) {
            if (const auto number = frameNumber(stem.mid(framePrefix.size()))) {
                numbers.insert(*number);
            }
        }
    }
    return numbers;
}

void CvatTracks::describe(const XmlElement& meta) {
    isProject_ = meta[u"project"].exists();
    if (isProject_) {
        // A project numbers the frames of each subset's tasks on from one task to the next.
        QHash<QString, qint64> offsets;
        for (const XmlElement& task : meta[u"project"][u"tasks"].children) {
            Video& video = videoOf(task[u"id"].text);
            video.name = task[u"source"].exists() ? task[u"source"].text : task[u"name"].text;
            video.subset = task[u"subset"].text;
            video.size = sizeOf(task[u"original_size"]);
            video.step = stepOf(task);
            qint64& offset = offsets[video.subset];
            const qint64 first = offset + frameNumber(task[u"start_frame"].text).value_or(0);
            const qint64 end = first + qint64{video.step} * frameNumber(task[u"size"].text).value_or(0);
            if (std::in_range<int>(end)) {
                video.first = static_cast<int>(first);
                video.last = static_cast<int>(end) - 1;
                offset = end;
            }
        }
        return;
    }
    const XmlElement& task = meta[u"job"].exists() ? meta[u"job"] : meta[u"task"];
    Video& video = videoOf({});
    video.name = (task[u"source"].exists() ? task : meta)[u"source"].text;
    video.size = sizeOf((task[u"original_size"].exists() ? task : meta)[u"original_size"]);
    video.first = frameNumber(task[u"start_frame"].text).value_or(0);
    video.last = frameNumber(task[u"stop_frame"].text).value_or(-1);
    video.step = stepOf(task);
}

void CvatTracks::add(const XmlElement& track) {
    Video& video = videoOf(track.attribute(u"task_id"));
    if (const QString subset = track.attribute(u"subset"); isProject_ && !subset.isEmpty()) {
        video.subset = subset;
    }
    Track& keys = video.tracks.emplace_back();
    const QString label = track.attribute(u"label");
    for (const XmlElement& shape : track.children) {
        if (const auto frame = frameNumber(shape.attribute(u"frame"))) {
            hasStrayFrame_ = hasStrayFrame_ || (isProject_ && (*frame < video.first || *frame > video.last));
            const Key key{cvatShapeOf(shape, label), meansYes(shape.attribute(u"outside"))};
            // CVAT ends a track on the last frame by repeating that frame as outside.
            if (!keys.contains(*frame) || !key.outside) {
                keys[*frame] = key;
            }
        } else if (shape.name != u"attribute") {
            linesWithoutFrame_.push_back(shape.line);
        }
    }
}

void CvatTracks::addFrames(const QString& file, std::optional<Split> fileSplit,
                           const std::set<int>& frameNumbers, const ImageIndex& index,
                           DatasetBuilder& builder) {
    for (const int line : linesWithoutFrame_) {
        builder.report({file, line, Formats::tr("A shape of a track has no “frame” and was left out.")});
    }
    for (Video& video : videos_ | std::views::values) {
        if (hasStrayFrame_) {
            video.last = -1;
        }
        Frames frames(video, file, fileSplit, frameNumbers, index);
        // A frame of the task that no track crosses is known to be empty.
        frames.existing(video.first, video.last);
        for (const Track& track : video.tracks) {
            frames.follow(track, builder);
        }
        frames.handTo(builder);
    }
}

CvatTracks::Video& CvatTracks::videoOf(const QString& task) {
    return videos_[isProject_ ? task : QString()];
}

} // namespace boxwright::formats
