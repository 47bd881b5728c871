// A simulated labeller. It labels the train split of a data set from its true labels, with suggestions from a
// chain that learns meanwhile, and counts its actions. The val split is there from the start, to judge the
// rounds and choose the confidences. It prints a line of JSON after each round, and one at the end.
//
// Usage: boxwright-labeller DATA random|next SEED ROUNDS IMAGES_TRAINED_IN_A_ROUND

#include "core/base/random.h"
#include "core/jobs/assist/pre_labeller.h"
#include "core/jobs/assist/round_job.h"
#include "core/jobs/assist/suggestions.h"
#include "core/jobs/assist/what_next.h"
#include "core/jobs/data/survey_job.h"
#include "core/jobs/import/import_job.h"
#include "core/jobs/process_setup.h"
#include "core/jobs/review/evaluate_job.h"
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

class Labeller {
public:
    Labeller(const QString& data, const QString& folder, std::uint32_t seed)
        : project_(Project::create(folder)), lock_(folder), seed_(seed) {
        ImportSources sources = readForImport({.paths = {data}}, {}, quietly);
        std::vector<DatasetImage>& images = sources.datasets.front().dataset.images;
        std::vector<DatasetImage> shuffled;
        for (const int position : Random{seed}.permutation(static_cast<int>(images.size()))) {
            DatasetImage& image = shuffled.emplace_back(images[position]);
            if (image.split == Split::Train) {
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
        std::erase_if(pool, [](const ImageRecord& image) { return image.split != Split::Train; });
        std::vector<ImageRecord> waiting = pool;
        std::erase_if(waiting, std::mem_fn(&ImageRecord::trains));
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
        Changeset changes(project_, lock_);
        for (const ImageRecord& image : waiting) {
            const std::vector<Object>& truth = truth_.at(image.path);
            countActions(truth, suggester, preLabels[image.id]);
            for (const Object& object : truth) {
                changes.addLabel(
                    {.image = image.id, .classId = classes_[object.classIndex], .box = object.box});
            }
            changes.setState(image.id, ImageState::Done);
        }
        changes.commit();
    }

    void learn(int done, double imagesToTrainOn) {
        const RoundReport report = learnRound({.project = project_.folder(),
                                               .budget = Budget{Budget::Unit::Epochs, imagesToTrainOn / done},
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
    void countActions(const std::vector<Object>& truth, const std::optional<Suggester>& suggester,
                      const PreLabels& preLabels) {
        const auto workAt = [&](double leniency) {
            std::vector<Detection> shown;
            for (const auto& [box, classId, score] :
                 suggester ? suggester->suggest(preLabels, leniency) : std::vector<Suggestion>()) {
                shown.push_back(
                    {box, static_cast<int>(std::ranges::find(classes_, classId) - classes_.begin()), *score});
            }
            return correctionsFor(truth, shown);
        };
        const Corrections work = workAt(0);
        boxes_ += static_cast<int>(truth.size());
        work_ = {work_.draws + work.draws, work_.deletions + work.deletions,
                 work_.adjustments + work.adjustments, work_.classChanges + work.classChanges};
        // A second labeller may also set the slider for this image, which is one more action.
        int min = work.total();
        for (int step = -10; step <= 10; ++step) {
            min = std::min(min, 1 + workAt(step * 0.05).total());
        }
        withSlider_ += min;
    }

    [[nodiscard]] QJsonObject totals() const {
        return {{"boxes", boxes_},
                {"actions", work_.total()},
                {"draws", work_.draws},
                {"deletions", work_.deletions},
                {"adjustments", work_.adjustments},
                {"class_changes", work_.classChanges},
                {"actions_with_slider", withSlider_}};
    }

    Project project_;
    EditLock lock_;
    std::uint32_t seed_;
    std::map<QString, std::vector<Object>> truth_;
    std::vector<ClassId> classes_;
    int boxes_ = 0;
    Corrections work_;
    int withSlider_ = 0;
};

} // namespace

int main(int argc, char** argv) {
    setUpProcess();
    const QCoreApplication application(argc, argv);
    setUpApplication();
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 6) {
        std::cerr << "Usage: boxwright-labeller DATA random|next SEED ROUNDS IMAGES_TRAINED_IN_A_ROUND\n";
        return 2;
    }
    const JobResult<bool> result = runJob([&] {
        const QTemporaryDir folder;
        Labeller labeller(arguments[1], folder.path(), arguments[3].toUInt());
        const int rounds = arguments[4].toInt();
        for (int round = 1, done = 0; round <= rounds + 1; ++round) {
            // Rounds come more often at first, when each image teaches most.
            const double share = std::pow(static_cast<double>(round) / (rounds + 1), 1.7);
            done = std::min(labeller.imageCount(),
                            std::max(done + 1, static_cast<int>(share * labeller.imageCount())));
            labeller.label(done, arguments[2] == "next");
            if (round <= rounds) {
                labeller.learn(done, arguments[5].toDouble());
            }
        }
        labeller.conclude();
        return true;
    });
    std::cerr << result.error.toStdString();
    return result.value ? 0 : 1;
}
