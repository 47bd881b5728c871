#include "studio/assist/assistant.h"

#include "core/base/random.h"
#include "core/jobs/assist/pre_labeller.h"
#include "core/jobs/assist/what_next.h"
#include "core/jobs/segment/tighten_job.h"

namespace boxwright {
namespace {

/// A pool this large has useful images enough, and can be looked at again after each round.
constexpr std::size_t mostRankedByUse = 2000;
constexpr std::chrono::seconds rankingInterval(5);

} // namespace

Assistant::Assistant(Document& document, RunWatcher& runs, SegmenterSession& segmenter)
    : document_(document),
      runs_(runs),
      segmenter_(segmenter),
      preLabeller_(std::make_shared<std::unique_ptr<PreLabeller>>()) {
    connect(&runs, &RunWatcher::ticked, this, &Assistant::followRuns);
    connect(&segmenter, &SegmenterSession::changed, this, &Assistant::tightenNext);
    connect(&segmenter, &SegmenterSession::changed, this, &Assistant::tightenPreLabelled);
    connect(&document, &Document::groupsChanged, this, &Assistant::changed);
    for (const auto signal : {&Document::classesChanged, &Document::reloaded}) {
        connect(&document, signal, this, [this] {
            followed_ = {};
            followRuns();
        });
    }
    connect(&sweeping_, &Task::progressed, this, [this] {
        if (nextRanking_.hasExpired()) {
            readRankings();
        }
    });
    followRuns();
}

void Assistant::followRuns() {
    const RunId run = runs_.current();
    const std::pair now(run, run ? weightsOf({document_.folder(), run}) : WeightsId());
    if (std::exchange(followed_, now) == now || (!run && !model_)) {
        return;
    }
    loading_.start(
        [folder = document_.folder(), run](const Task::Context&) {
            return std::make_shared<const Suggester>(Project::open(folder), run);
        },
        [this, now](const JobResult<std::shared_ptr<const Suggester>>& suggester) {
            model_.reset();
            unseeable_.clear();
            if (suggester.value) {
                model_ = Model{now.first, now.second, *suggester.value,
                               PredictionCache({document_.folder(), now.first})};
            } else if (now.first) {
                document_.notices().post({Notice::Kind::Error, suggester.error});
            }
            segmenter_.follow(this->run(), model_ ? model_->weights : WeightsId());
            // A sweep that is under way is left to finish, or else a chain's rounds might never let one.
            if (!sweeping_.isRunning()) {
                sweepForNeeds();
            }
            Q_EMIT changed();
        });
}

Assistant::Offer Assistant::offerFor(ImageId image) {
    const std::optional<int> position = document_.catalogue().positionOf(image);
    if (!model_ || !position) {
        return Offer::NoModel;
    }
    if (document_.images()[*position].state == ImageState::Done) {
        return Offer::Done;
    }
    return offerBySplit(*position);
}

Assistant::Offer Assistant::offerBySplit(int position) {
    return suggestsOnScored_ ? Offer::Suggests : strictOffer(position);
}

Assistant::Offer Assistant::strictOffer(int position) {
    const Splits& splits = document_.splits();
    return splits.of(position).value_or(Split::Train) != Split::Train ? Offer::Scored
           : splits.isWantedForVal(position)                          ? Offer::WantedForVal
                                                                      : Offer::Suggests;
}

void Assistant::setTightens(bool tightens) {
    tightens_ = tightens;
    Q_EMIT changed();
}

std::shared_ptr<const Tightening> Assistant::tightening() const {
    const std::shared_ptr<const Teamwork>& teamwork = segmenter_.teamwork();
    if (!tightens_ || !teamwork || !teamwork->tightening.helpsAnyClass()) {
        return nullptr;
    }
    return {teamwork, &teamwork->tightening};
}

void Assistant::countKept(int kept, int suggested) {
    constexpr std::size_t mostImages = 10;
    if (suggested > 0) {
        kept_.emplace_front(kept, suggested);
        kept_.resize(std::min(kept_.size(), mostImages));
    }
}

std::optional<double> Assistant::keptShare() const {
    const auto sumOf = [](const auto& counts) { return std::ranges::fold_left(counts, 0.0, std::plus{}); };
    return kept_.empty() ? std::nullopt
                         : std::optional(sumOf(kept_ | std::views::keys) / sumOf(kept_ | std::views::values));
}

void Assistant::setSuggestsOnScored(bool suggests) {
    suggestsOnScored_ = suggests;
    Q_EMIT changed();
}

void Assistant::setLeniency(double leniency) {
    leniency_ = leniency;
    Q_EMIT changed();
}

void Assistant::setDevice(const QString& device) {
    if (std::exchange(device_, device) != device) {
        preLabeller_ = std::make_shared<std::unique_ptr<PreLabeller>>();
    }
}

std::optional<PreLabels> Assistant::preLabelsOf(ImageId image) {
    const ImageRecord* record = document_.image(image);
    if (!model_ || record == nullptr) {
        return std::nullopt;
    }
    return model_->cache.findIfUntouched(image, record->path).value_or(CachedPrediction()).preLabels;
}

std::vector<Suggestion> Assistant::suggest(ImageId image, const std::optional<PreLabels>& preLabels,
                                           const std::vector<Label>& labels, const Tightening* tightening) {
    const std::optional<int> position = document_.catalogue().positionOf(image);
    if (!position || document_.images()[*position].state == ImageState::Done) {
        return {};
    }
    const bool isOffered = offerBySplit(*position) == Offer::Suggests;
    std::vector<Suggestion> fromModel = model_ && preLabels && isOffered
                                            ? model_->suggester->suggest(*preLabels, leniency_)
                                            : std::vector<Suggestion>();
    if (tightening != nullptr && preLabels) {
        tighten(fromModel, *preLabels, *tightening, document_.images()[*position].size);
    }
    std::vector<Suggestion> suggestions = document_.withProject([&](const Project& project) {
        return openSuggestions(storedSuggestions(project, image, isOffered, leniency_), fromModel, labels,
                               project.dismissals(image));
    });
    // The suggester follows a change of the classes only after a moment.
    std::erase_if(suggestions, [this](const Suggestion& each) {
        return document_.catalogue().find(each.classId) == nullptr;
    });
    return suggestions;
}

std::vector<Hint> Assistant::hintsFor(ImageId image, const std::vector<Label>& labels) {
    const std::optional<PreLabels> preLabels = preLabelsOf(image);
    if (!preLabels || strictOffer(document_.catalogue().positionOf(image).value()) != Offer::Suggests) {
        return {};
    }
    const auto dismissals =
        document_.withProject([&](const Project& project) { return project.dismissals(image); });
    std::vector<Hint> hints;
    for (const Suggestion& each :
         openSuggestions({}, model_->suggester->suggest(*preLabels, 1), labels, dismissals)) {
        hints.push_back({each.box, each.classId, *each.score});
    }
    return hints;
}

void Assistant::acceptAll(const std::vector<ImageId>& images) {
    std::map<ImageId, bool> offered;
    for (const ImageId id : images) {
        const int position = document_.catalogue().positionOf(id).value();
        offered[id] = offerBySplit(position) == Offer::Suggests;
    }
    document_.editInBulk(tr("Accept suggestions"), [offered, run = run(), leniency = leniency_,
                                                    tightening = tightening()](const EditLock& lock,
                                                                               const Task::Context& context) {
        const Project project = Project::open(lock.projectFolder());
        const auto cache = run ? std::make_unique<PredictionCache>(RunFiles(project.folder(), run)) : nullptr;
        const auto suggester = run ? std::make_unique<Suggester>(project, run) : nullptr;
        Changeset changes(project, lock);
        int boxes = 0;
        int leftOut = 0;
        for (const auto& [id, isOffered] : offered) {
            throwIfStopped(context.stop());
            const ImageRecord image = project.image(id).value();
            const std::optional<PreLabels> seen =
                run && isOffered ? cache->find(id, image.path).value_or(CachedPrediction()).preLabels
                                 : std::nullopt;
            std::vector<Suggestion> stored = storedSuggestions(project, id, isOffered, leniency);
            if (image.state == ImageState::Done || (!seen && stored.empty())) {
                ++leftOut;
                continue;
            }
            std::vector<Suggestion> own =
                seen ? suggester->suggest(*seen, leniency) : std::vector<Suggestion>();
            if (seen && tightening) {
                tighten(own, *seen, *tightening, image.size);
            }
            const auto suggestions =
                openSuggestions(std::move(stored), own, project.labelsOf(id), project.dismissals(id));
            accept(changes, image, suggestions);
            boxes += static_cast<int>(suggestions.size());
        }
        QString text = tr("Accepted %Ln box(es).", nullptr, boxes);
        if (leftOut > 0) {
            text += ' ' + tr("Left out %Ln image(s): done, kept for scoring, or not pre-labelled yet.",
                             nullptr, leftOut);
        }
        return Document::BulkResult{boxes > 0 ? changes.commit() : Revision(), Notice{.text = text}};
    });
}

void Assistant::preLabelFirst(const std::vector<ImageId>& images) {
    waiting_.assign_range(images);
    toTighten_.assign_range(images);
    if (model_ && tightens_ && !images.empty()) {
        segmenter_.startIfAtHand();
    }
    preLabelNext();
}

/// Only once all that wait have their pre-labels, which take a small part of the time.
void Assistant::tightenNext() {
    while (tightening() && !firstTask_.isRunning() && !tightenTask_.isRunning() && !toTighten_.empty()) {
        const ImageId id = toTighten_.front();
        toTighten_.pop_front();
        if (offerFor(id) != Offer::Suggests || isTooWeak() ||
            !preLabelsOf(id).value_or(PreLabels()).lacksExtents()) {
            continue;
        }
        tightenTask_.start(
            [id, folder = document_.folder(), run = model_->run,
             segmenting = segmenter_.segmenting()](const Task::Context& context) {
                findExtents(Project::open(folder), run, {id}, *segmenting, context.stop(),
                            context.onProgress());
                return true;
            },
            [this, id](const JobResult<bool>& result) {
                if (document_.notices().succeeded(result) &&
                    !preLabelsOf(id).value_or(PreLabels()).lacksExtents()) {
                    Q_EMIT tightened(id);
                }
                tightenNext();
            });
    }
}

void Assistant::preLabelNext() {
    while (!firstTask_.isRunning() && !waiting_.empty()) {
        const ImageId id = waiting_.front();
        waiting_.pop_front();
        if (offerFor(id) != Offer::Suggests || unseeable_.contains(id)) {
            continue;
        }
        if (const auto seen = model_->cache.findIfUntouched(id, document_.image(id)->path);
            seen && seen->preLabels && seen->key.weights == model_->weights) {
            continue;
        }
        tightenTask_.stop();
        firstTask_.start(
            [folder = document_.folder(), run = model_->run, preLabeller = preLabeller_, device = device_,
             image = *document_.image(id)](const Task::Context& context) {
                const Project project = Project::open(folder);
                if (!*preLabeller || !(*preLabeller)->isOf({folder, run})) {
                    *preLabeller = std::make_unique<PreLabeller>(project, run, device);
                }
                return (*preLabeller)->predict(project, {image}, context.stop());
            },
            [this, id](const JobResult<PreLabelsByImage>& result) {
                if (result.status == JobStatus::Failed) {
                    waiting_.clear();
                    document_.notices().post({Notice::Kind::Error, result.error});
                }
                if (!result.value || result.value->empty()) {
                    unseeable_.insert(id);
                }
                Q_EMIT preLabelled(id);
                preLabelNext();
            });
    }
    tightenNext();
}

void Assistant::preLabel(const std::vector<ImageId>& images) {
    if (model_) {
        std::vector<ImageId> unfinished = images;
        std::erase_if(unfinished,
                      [this](ImageId id) { return document_.image(id)->state == ImageState::Done; });
        preLabelled_ = unfinished;
        sweep(std::move(unfinished), true);
        if (tightens_) {
            segmenter_.startIfAtHand();
        }
    } else {
        document_.notices().post(
            {Notice::Kind::Warning,
             tr("There is no model yet. Train one, or switch on Learn as I label on the Label page.")});
    }
}

void Assistant::setNeeds(const Needs& needs) {
    if (std::exchange(needs_, needs) != needs) {
        sweepForNeeds();
    }
}

void Assistant::sweepForNeeds() {
    if (needs_ == Needs()) {
        return;
    }
    readRankings();
    if (!model_ || preLabelling_) {
        return;
    }
    // Shuffled, so that a sweep that is cut short has seen a fair sample. The unfinished go first.
    std::vector<ImageId> unfinished;
    std::vector<ImageId> done;
    for (const int position : Random{0}.permutation(document_.catalogue().count())) {
        const ImageRecord& image = document_.images()[position];
        if (image.state == ImageState::Done) {
            if (needs_.scores || needs_.losses) {
                done.push_back(image.id);
            }
        } else if (needs_.scores || (needs_.use && unfinished.size() < mostRankedByUse)) {
            unfinished.push_back(image.id);
        }
    }
    unfinished.append_range(done);
    sweep(std::move(unfinished), false);
}

void Assistant::sweep(std::vector<ImageId> images, bool preLabels) {
    preLabelling_ = preLabels;
    nextRanking_.setRemainingTime(rankingInterval);
    sweeping_.start(
        [folder = document_.folder(), run = model_->run, device = device_,
         images = std::move(images)](const Task::Context& context) {
            return preLabelAll(Project::open(folder), run, images, context.stop(), context.onProgress(),
                               device);
        },
        [this, preLabels, swept = followed_](const JobResult<int>& seen) {
            preLabelling_ = false;
            if (!seen.value) {
                preLabelled_.clear();
            }
            if (seen.status == JobStatus::Failed) {
                document_.notices().post({Notice::Kind::Error, seen.error});
            } else if (seen.value && preLabels) {
                document_.notices().post(
                    {.text = tr("Pre-labelled %Ln image(s). The dashed boxes become labels only "
                                "when you accept them.",
                                nullptr, *seen.value)});
            }
            // A sweep for the needs begins by reading the rankings itself.
            if (seen.value && (preLabels || swept != followed_) && needs_ != Needs()) {
                sweepForNeeds();
            } else {
                readRankings();
            }
            tightenPreLabelled();
        });
}

void Assistant::tightenPreLabelled() {
    if (preLabelled_.empty() || sweeping_.isRunning() || !tightening()) {
        return;
    }
    preLabelling_ = true;
    sweeping_.start(
        [folder = document_.folder(), run = model_->run, segmenting = segmenter_.segmenting(),
         images = std::exchange(preLabelled_, {})](const Task::Context& context) {
            findExtents(Project::open(folder), run, images, *segmenting, context.stop(),
                        context.onProgress());
            return true;
        },
        [this](const JobResult<bool>& result) {
            preLabelling_ = false;
            document_.notices().succeeded(result);
            sweepForNeeds();
            Q_EMIT changed();
        });
}

void Assistant::readRankings() {
    nextRanking_.setRemainingTime(rankingInterval);
    ranking_.start(
        [folder = document_.folder(), run = run(), catalogue = document_.snapshot(),
         use = needs_.use](const Task::Context&) {
            Rankings rankings;
            if (run) {
                for (const auto& [image, cached] : RunStore::open({folder, run}).preLabelSummaries()) {
                    rankings.preLabels.emplace(image, *cached.preLabels);
                }
            }
            if (use) {
                for (const ImageId id : orderByUse(catalogue->images, rankings.preLabels,
                                                   readPerceptualHashes(Project::open(folder)))) {
                    rankings.byUse.emplace(id, rankings.byUse.size());
                }
            }
            return rankings;
        },
        [this](JobResult<Rankings> read) {
            if (read.value) {
                rankings_ = std::move(*read.value);
                Q_EMIT rankingsChanged();
            }
        });
}

} // namespace boxwright
