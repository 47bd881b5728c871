#include "studio/assist/learner.h"

#include <ranges>

namespace boxwright {
namespace {

/// After so many rounds without a gain or a new label, it rests.
constexpr int patience = 3;

bool hasSomethingToLearn(const Catalogue& catalogue) {
    return std::ranges::any_of(std::views::zip(catalogue.images, catalogue.labels), [](const auto& image) {
        return std::get<0>(image).trains() && !std::get<1>(image).isEmpty();
    });
}

} // namespace

Learner::Learner(Document& document, TrainingSession& training) : document_(document), training_(training) {
    connect(&document, &Document::imageChanged, this, [this](ImageId id) {
        roundsLeft_ = document_.image(id)->state == ImageState::Done ? patience : roundsLeft_;
    });
    connect(&document, &Document::reloaded, this, [this] { roundsLeft_ = patience; });
    connect(&document, &Document::changed, this, &Learner::goOn);
    connect(&training, &TrainingSession::changed, this, &Learner::goOn);
    connect(&task_, &Task::runningChanged, this, &Learner::changed);
}

void Learner::setOn(bool on) {
    if (std::exchange(on_, on) != on) {
        roundsLeft_ = patience;
        cache_ = std::make_shared<RoundCache>();
        goOn();
        Q_EMIT changed();
    }
}

void Learner::goOn() {
    if (!on_ || training_.isRunning()) {
        givingWay_ = task_.isRunning();
        task_.stop();
    } else if (!task_.isRunning() && roundsLeft_ > 0 && !document_.isBusy() &&
               hasSomethingToLearn(document_.catalogue())) {
        --roundsLeft_;
        givingWay_ = false;
        options_.project = document_.folder();
        task_.start(
            [options = options_, cache = cache_](const Task::Context& context) {
                return learnRound(options, context.stop(), context.onProgress(), cache.get());
            },
            [this](const JobResult<RoundReport>& result) { finishRound(result); });
    }
}

void Learner::finishRound(const JobResult<RoundReport>& result) {
    if (result.value) {
        last_ = result.value;
        roundsLeft_ = last_->round.kept && last_->round.map ? patience : roundsLeft_;
        std::vector<Problem> problems = last_->problems;
        std::erase_if(problems,
                      [this](const Problem& problem) { return !unreadable_.insert(problem.file).second; });
        if (!problems.empty()) {
            document_.notices().post(
                Notice::reporting(tr("Learning goes on without the images that cannot be read."), problems));
        }
    } else if (result.status == JobStatus::Failed) {
        on_ = false;
        document_.notices().post({Notice::Kind::Error, tr("Learning has stopped. %1").arg(result.error)});
    } else if (!givingWay_) {
        // The user cancelled the round.
        on_ = false;
    } else {
        roundsLeft_ = patience;
    }
    goOn();
    Q_EMIT changed();
}

QString Learner::status() const {
    if (!on_) {
        return {};
    }
    QStringList sentences;
    if (last_) {
        sentences << tr("Round %1, on %Ln image(s): val mAP %2.", nullptr, last_->round.images)
                         .arg(QString::number(last_->number), scoreText(last_->round.map));
    }
    sentences << (task_.isRunning()       ? tr("Learning…")
                  : training_.isRunning() ? tr("Waiting for the run on the Train page.")
                                          : tr("Waiting for more done images."));
    return sentences.join(' ');
}

} // namespace boxwright
