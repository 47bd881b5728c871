// How soon "Learn as I label" helps. It adds a data set's images without their labels or splits, labels a
// few, trains one default round, and counts the objects of the next 20 images that are suggested rightly.
//
// Usage: boxwright-first-round DATA SEED DONE_IMAGES

#include "core/base/random.h"
#include "core/jobs/assist/pre_labeller.h"
#include "core/jobs/assist/round_job.h"
#include "core/jobs/assist/suggestions.h"
#include "core/jobs/import/import_job.h"
#include "core/jobs/process_setup.h"

#include <QJsonDocument>
#include <QTemporaryDir>

#include <iostream>

using namespace boxwright;

namespace {

void quietly(const Progress& /*progress*/) {}

QJsonObject measure(const QString& data, std::uint32_t seed, int done) {
    constexpr int judged = 20;
    const QTemporaryDir folder;
    const Project project = Project::create(folder.path());
    const EditLock lock(folder.path());
    ImportSources sources = readForImport({.paths = {data}}, {}, quietly);
    std::vector<DatasetImage>& images = sources.datasets.front().dataset.images;
    std::erase_if(images, [](const DatasetImage& image) { return image.split != Split::Train; });

    std::vector<DatasetImage> shuffled;
    std::map<QString, std::vector<Object>> truth;
    for (const int position : Random{seed}.permutation(static_cast<int>(images.size()))) {
        DatasetImage& image = shuffled.emplace_back(images[position]);
        image.split = {};
        if (std::ssize(shuffled) > done) {
            truth[image.path].assign(image.objects.begin(), image.objects.end());
            image.objects.clear();
            image.labelled = false;
        }
    }
    images = shuffled;
    importInto(lock, sources, {}, quietly);
    const RunId run = learnRound({.project = project.folder(), .seed = seed}, {}, quietly).run;

    std::vector<ImageRecord> next = project.images();
    std::erase_if(next, [](const ImageRecord& image) { return image.state == ImageState::Done; });
    next.resize(judged);
    PreLabelsByImage preLabels = PreLabeller(project, run).predict(project, next);
    const Suggester suggester(project, run);
    const std::vector<ClassId> classes = idsOf(project.classes());
    QJsonObject counts;
    const auto count = [&](const char* name) { counts[name] = counts[name].toInt() + 1; };
    for (const ImageRecord& image : next) {
        const std::vector<Suggestion> suggestions = suggester.suggest(preLabels[image.id]);
        counts["suggestions"] = counts["suggestions"].toInt() + static_cast<int>(suggestions.size());
        for (const Object& object : truth.at(image.path)) {
            count("objects");
            for (const auto& [name, min] : {std::pair("right_at_iou_50", 0.5), {"right_at_iou_70", 0.7}}) {
                if (std::ranges::any_of(suggestions, [&](const Suggestion& suggestion) {
                        return suggestion.classId == classes[object.classIndex] &&
                               iou(suggestion.box, object.box) >= min;
                    })) {
                    count(name);
                }
            }
        }
    }
    return counts;
}

} // namespace

int main(int argc, char** argv) {
    setUpProcess();
    const QCoreApplication application(argc, argv);
    setUpApplication();
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 4) {
        std::cerr << "Usage: boxwright-first-round DATA SEED DONE_IMAGES\n";
        return 2;
    }
    const JobResult<QJsonObject> result =
        runJob([&] { return measure(arguments[1], arguments[2].toUInt(), arguments[3].toInt()); });
    if (!result.value) {
        std::cerr << result.error.toStdString() << '\n';
        return 1;
    }
    std::cout << QJsonDocument(*result.value).toJson(QJsonDocument::Compact).toStdString() << '\n';
    return 0;
}
