#include "studio/assist/segmenter_session.h"

#include "core/jobs/segment/segmenter_file.h"
#include "studio/document/project_pictures.h"

#include <bit>

namespace boxwright {

SegmenterSession::SegmenterSession(Document& document) : document_(document) {
    relearning_.setSingleShot(true);
    relearning_.setInterval(std::chrono::seconds(3));
    connect(&relearning_, &QTimer::timeout, this, &SegmenterSession::learn);
    connect(&document, &Document::changed, this, [this] {
        if (segmenting_ && !relearning_.isActive()) {
            relearning_.start();
        }
    });
    connect(&loading_, &Task::runningChanged, this, [this](bool running) {
        if (running) {
            Q_EMIT changed();
        }
    });
}

void SegmenterSession::start() {
    load([](const Task::Context& context) {
        return fetchSegmenterFile(context.stop(), context.onProgress());
    });
}

void SegmenterSession::startIfAtHand() {
    if (!std::exchange(hasTried_, true) && !segmenterFile().isEmpty()) {
        start();
    }
}

void SegmenterSession::startFrom(const QString& weightsFile) {
    load([weightsFile](const Task::Context&) { return installSegmenterFile(weightsFile); });
}

void SegmenterSession::load(const std::function<QString(const Task::Context&)>& getFile) {
    if (segmenting_ || loading_.isRunning()) {
        return;
    }
    fault_.clear();
    loading_.start(
        [getFile, device = device_](const Task::Context& context) {
            return std::make_shared<const Segmenting>(getFile(context), device);
        },
        [this](const JobResult<std::shared_ptr<const Segmenting>>& result) {
            segmenting_ = result.value.value_or(nullptr);
            fault_ = result.error;
            document_.notices().succeeded(result);
            encodeNext();
            learn();
            Q_EMIT changed();
        });
}

void SegmenterSession::follow(RunId run, WeightsId weights) {
    if (std::exchange(model_, {run, weights}).first != run) {
        teamwork_.reset();
    }
    learn();
}

void SegmenterSession::learn() {
    if (!segmenting_ || learning_.isRunning()) {
        return;
    }
    const std::size_t done = std::ranges::count(document_.images(), ImageState::Done, &ImageRecord::state);
    const std::tuple basis(model_, document_.classes().size(), std::bit_width(done));
    const RunId run = std::exchange(measured_, basis) == basis ? RunId() : model_.first;
    if (std::exchange(learned_, document_.revision()) == document_.revision() && !run) {
        return;
    }
    const auto take = [this](const SharedStyle& style) {
        style_ = style;
        Q_EMIT changed();
    };
    learning_.start(
        [take, run, folder = document_.folder(), segmenting = segmenting_, device = device_,
         known = style_->exampleCount()](const Task::Context& context) {
            const Project project = Project::openToRead(folder);
            const SharedStyle style = learnStyle(project, *segmenting, context.stop(), context.onProgress(),
                                                 [&](const SharedStyle& soFar) {
                                                     if (soFar->exampleCount() >= known) {
                                                         context.post([=] { take(soFar); });
                                                     }
                                                 });
            context.post([=] { take(style); });
            return run ? std::make_shared<const Teamwork>(measureTeamwork(project, run, *segmenting, style, 0,
                                                                          device, context.stop(),
                                                                          context.onProgress()))
                       : nullptr;
        },
        [this, run](const JobResult<std::shared_ptr<const Teamwork>>& result) {
            if (document_.notices().succeeded(result) && run && run == model_.first) {
                teamwork_ = *result.value;
            }
            relearning_.start();
            Q_EMIT changed();
        });
}

SourceImage SegmenterSession::sourceOf(const ImageRecord& image) const {
    return {image.path, image.size, ProjectPictures::of(document_).levels().setting().rule()};
}

void SegmenterSession::encodeAhead(const std::vector<ImageId>& images) {
    ahead_.clear();
    for (const ImageId id : images) {
        if (const ImageRecord* image = document_.image(id)) {
            for (const Box& region : regionsWorthEncoding(image->size, *style_)) {
                ahead_.push_back({*image, region});
            }
        }
    }
    // Whoever pages on need not wait for the images that they have passed.
    if (current_ != urgent_ && !std::ranges::contains(ahead_, current_)) {
        encoding_.stop();
    }
    encodeNext();
}

void SegmenterSession::encodeNow(const ImageRecord& image, const Box& region) {
    urgent_ = {image, region};
    if (encoding_.isRunning() && current_.image.id != image.id) {
        encoding_.stop();
    }
    encodeNext();
}

void SegmenterSession::encodeNext() {
    if (!segmenting_ || encoding_.isRunning() || (!urgent_ && ahead_.empty())) {
        return;
    }
    current_ = urgent_ ? *urgent_ : ahead_.front();
    encoding_.start(
        [segmenting = segmenting_, source = sourceOf(current_.image),
         region = current_.region](const Task::Context& context) {
            return segmenting->encode(source, region, context.stop()) != nullptr;
        },
        [this](const JobResult<bool>& result) {
            if (result.status != JobStatus::Cancelled) {
                urgent_ = urgent_ == current_ ? std::nullopt : urgent_;
                std::erase(ahead_, current_);
                Q_EMIT encoded(ImageId(current_.image.id), result.error);
            }
            encodeNext();
        });
}

} // namespace boxwright
