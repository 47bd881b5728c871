// A simulated labeller. It labels the train and val splits of a data set from its true labels, by drawing or
// by clicking, with suggestions from a chain that learns meanwhile. It prints its actions and their modelled
// time, as a line of JSON after each round and one at the end.
//
// Usage: boxwright-labeller DATA random|next draw|click SEED ROUNDS IMAGES_TRAINED_IN_A_ROUND IMAGES_TO_LABEL

#include "core/base/random.h"
#include "core/jobs/assist/pre_labeller.h"
#include "core/jobs/assist/round_job.h"
#include "core/jobs/assist/suggestions.h"
#include "core/jobs/assist/what_next.h"
#include "core/jobs/data/survey_job.h"
#include "core/jobs/import/import_job.h"
#include "core/jobs/process_setup.h"
#include "core/jobs/review/evaluate_job.h"
#include "core/jobs/segment/segmenter_file.h"
#include "core/jobs/segment/teamwork_job.h"
#include "core/metrics/corrections.h"

#include <QJsonDocument>
#include <QTemporaryDir>

#include <cmath>
#include <iostream>
#include <ranges>

using namespace boxwright;

namespace {

void quietly(const Progress& /*progress*/) {}

void print(const QJsonObject& line) {
    std::cout << QJsonDocument(line).toJson(QJsonDocument::Compact).toStdString() << '\n' << std::flush;
}

struct Actions {
    int boxes = 0;
    int looks = 0;
    int draws = 0;
    int clicks = 0;
    int adjustments = 0;
    int keys = 0;

    /// Of the time that drawing every box would take.
    [[nodiscard]] double share(const ActionCosts& costs) const {
        return (looks * costs.look + draws * costs.draw + clicks * costs.click +
                adjustments * costs.adjustment + keys * costs.key) /
               (boxes * costs.draw);
    }
    [[nodiscard]] QJsonObject json() const {
        return {{"boxes", boxes},
                {"looks", looks},
                {"draws", draws},
                {"clicks", clicks},
                {"adjustments", adjustments},
                {"keys", keys},
                {"time", share({})},
                {"time_of_a_professional", share({.draw = 4, .look = 3.5})}};
    }
};

/// Points at an object, and steps to the nearest reading that fits. If none does, it adjusts the likeliest,
/// or draws if that is too far off; the pointing is paid for either way. Returns the reading that stays as it
/// is.
std::optional<Reading> clickOn(const Box& object, const Readings& readings, Actions& actions) {
    ++actions.clicks;
    for (const int step : {0, 1, -1, 2, -2}) {
        if (const auto reading = readings.at(step); reading && iou(reading->box, object) >= fittingIou) {
            actions.keys += std::abs(step);
            return reading;
        }
    }
    ++(iou(readings.at(0).value_or(Reading()).box, object) >= adjustableIou ? actions.adjustments
                                                                            : actions.draws);
    return std::nullopt;
}

class Labeller {
public:
    Labeller(const QString& data, const QString& folder, std::uint32_t seed, std::size_t most, bool clicks)
        : project_(Project::create(folder)), lock_(folder), seed_(seed), random_{seed} {
        if (clicks) {
            segmenting_.emplace(fetchSegmenterFile({}, quietly), "auto");
        }
        ImportSources sources = readForImport({.paths = {data}}, {}, quietly);
        std::vector<DatasetImage>& images = sources.datasets.front().dataset.images;
        std::vector<DatasetImage> shuffled;
        for (const int position : Random{seed}.permutation(static_cast<int>(images.size()))) {
            if (images[position].split != Split::Test && truth_.size() == most) {
                continue;
            }
            DatasetImage& image = shuffled.emplace_back(images[position]);
            if (image.split != Split::Test) {
                truth_[image.path].assign(image.objects.begin(), image.objects.end());
                image.objects.clear();
                image.labelled = false;
            }
        }
        images = shuffled;
        importInto(lock_, sources, {}, quietly);
        surveyFiles(project_, project_.images(), {}, quietly);
        classes_ = idsOf(project_.classes());
    }

    [[nodiscard]] int imageCount() const { return static_cast<int>(truth_.size()); }

    /// Until so many are done.
    void label(int done, bool byUse) {
        std::vector<ImageRecord> pool = project_.images();
        std::erase_if(pool, [](const ImageRecord& image) { return image.split == Split::Test; });
        std::vector<ImageRecord> waiting = pool;
        std::erase_if(waiting, [](const ImageRecord& image) { return image.state == ImageState::Done; });
        const std::size_t count = done - (pool.size() - waiting.size());
        waiting.resize(byUse ? waiting.size() : count);

        const RunId run = RunList(project_).current();
        PreLabelsByImage preLabels;
        std::optional<Suggester> suggester;
        if (run) {
            const PreLabeller preLabeller(project_, run);
            for (const auto& some : waiting | std::views::chunk(8)) {
                preLabels.merge(preLabeller.predict(project_, {some.begin(), some.end()}));
            }
            suggester.emplace(project_, run);
        }
        if (byUse) {
            waiting.clear();
            for (const ImageId id :
                 orderByUse(pool, preLabels, readPerceptualHashes(project_)) | std::views::take(count)) {
                waiting.push_back(*project_.image(id));
            }
        }
        if (segmenting_) {
            style_ = learnStyle(project_, *segmenting_, {}, quietly);
            teamwork_ = run ? std::optional(measureTeamwork(project_, run, *segmenting_, style_, 0, "auto",
                                                            {}, quietly))
                            : std::nullopt;
        }

        Changeset changes(project_, lock_);
        for (const ImageRecord& image : waiting) {
            const Suggester* helper = suggester && image.split == Split::Train ? &*suggester : nullptr;
            for (const Label& label : labelImage(image, helper, preLabels[image.id])) {
                changes.addLabel(label);
            }
            changes.setState(image.id, ImageState::Done);
        }
        changes.commit();
    }

    void learn(int done, double imagesToTrainOn) {
        const auto training =
            static_cast<double>(std::ranges::count_if(project_.images(), &ImageRecord::trains));
        if (training == 0) {
            return;
        }
        const RoundReport report =
            learnRound({.project = project_.folder(),
                        .budget = Budget{Budget::Unit::Epochs, imagesToTrainOn / training},
                        .seed = 1000 * seed_},
                       {}, quietly);
        QJsonObject line = totals();
        line["images"] = done;
        line["val_map"] = report.round.map.value_or(0);
        line["kept"] = report.round.kept;
        line["size"] = RunList(project_).get(report.run).options["size"];
        print(line);
    }

    void conclude() {
        QJsonObject line = totals();
        line["test_map"] = evaluate({{.project = project_.folder(), .split = Split::Test}}, {}, quietly)
                               .assessment.coco()
                               .map();
        print(line);
    }

private:
    /// Boxes that fit become labels as they are, so the model and the style learn from what a person would
    /// leave.
    std::vector<Label> labelImage(const ImageRecord& image, const Suggester* suggester, PreLabels preLabels) {
        const std::vector<Object>& truth = truth_.at(image.path);
        const std::optional<Outliner> outliner =
            segmenting_ ? std::optional(segmenting_->outlinerOf({image.path, image.size}, {})) : std::nullopt;
        std::vector<Suggestion> suggestions =
            suggester != nullptr ? suggester->suggest(preLabels) : std::vector<Suggestion>();
        if (!suggestions.empty() && teamwork_ && teamwork_->tightening.helpsAnyClass()) {
            preLabels.extents = extentsOf(*outliner, preLabels.boxes, {});
            tighten(suggestions, preLabels, teamwork_->tightening, image.size);
        }
        const std::vector<Detection> shown(
            std::from_range,
            suggestions | std::views::transform([this](const Suggestion& each) {
                return Detection{
                    each.box, static_cast<int>(std::ranges::find(classes_, each.classId) - classes_.begin())};
            }));
        const Corrections work = correctionsFor(truth, shown);
        actions_.looks += static_cast<int>(shown.size());
        actions_.keys += work.deletions + work.classChanges;
        actions_.adjustments += work.adjustments;
        actions_.boxes += static_cast<int>(truth.size());
        unaided_.boxes = actions_.boxes;

        std::vector<Label> labels;
        for (const auto& [object, chosen] : std::views::zip(truth, suggestionsFor(truth, shown))) {
            Label& label = labels.emplace_back(
                Label{.image = image.id, .classId = classes_[object.classIndex], .box = object.box});
            const Point point{object.box.centreX() + random_.uniform(-0.1, 0.1) * object.box.width(),
                              object.box.centreY() + random_.uniform(-0.1, 0.1) * object.box.height()};
            Readings readings = outliner ? readClick(*outliner, *style_, point, 0) : Readings();
            clickOn(object.box, readings, unaided_);
            if (chosen >= 0) {
                label.origin = LabelOrigin::Accepted;
                if (iou(shown[chosen].box, object.box) >= fittingIou) {
                    label.box = shown[chosen].box;
                    label.placedBy = suggestions[chosen].placedBy;
                }
            } else if (!outliner) {
                ++actions_.draws;
            } else {
                if (suggester != nullptr) {
                    addHint(readings, *outliner, *teamwork_, hintsOf(preLabels.boxes, classes_), point);
                }
                if (const std::optional<Reading> kept = clickOn(object.box, readings, actions_)) {
                    label.box = kept->box;
                    label.origin = kept->fromDetector ? LabelOrigin::Accepted : LabelOrigin::Drawn;
                    label.placedBy = Placer::Segmenter;
                }
            }
        }
        return labels;
    }

    [[nodiscard]] QJsonObject totals() const {
        QJsonObject line = actions_.json();
        if (segmenting_) {
            line["without_suggestions"] = unaided_.json();
        }
        return line;
    }

    Project project_;
    EditLock lock_;
    std::uint32_t seed_;
    std::map<QString, std::vector<Object>> truth_;
    std::vector<ClassId> classes_;
    Random random_;
    std::optional<Segmenting> segmenting_;
    SharedStyle style_;
    std::optional<Teamwork> teamwork_;
    Actions actions_;
    /// Had every object been clicked.
    Actions unaided_;
};

} // namespace

int main(int argc, char** argv) {
    setUpProcess();
    const QCoreApplication application(argc, argv);
    setUpApplication();
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 8) {
        std::cerr << "Usage: boxwright-labeller DATA random|next draw|click SEED ROUNDS "
                     "IMAGES_TRAINED_IN_A_ROUND IMAGES_TO_LABEL\n";
        return 2;
    }
    const JobResult<bool> result = runJob([&] {
        const QTemporaryDir folder;
        Labeller labeller(arguments[1], folder.path(), arguments[4].toUInt(), arguments[7].toUInt(),
                          arguments[3] == "click");
        const int rounds = arguments[5].toInt();
        for (int round = 1, done = 0; round <= rounds + 1; ++round) {
            // Rounds come more often at first, when each image teaches most.
            const double share = std::pow(static_cast<double>(round) / (rounds + 1), 1.7);
            done = std::min(labeller.imageCount(),
                            std::max(done + 1, static_cast<int>(share * labeller.imageCount())));
            labeller.label(done, arguments[2] == "next");
            if (round <= rounds) {
                labeller.learn(done, arguments[6].toDouble());
            }
        }
        labeller.conclude();
        return true;
    });
    std::cerr << result.error.toStdString();
    return result.value ? 0 : 1;
}
