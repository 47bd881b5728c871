#include "tests/benchmarks/large_project.h"

#include "core/base/random.h"
#include "core/imaging/decoder.h"
#include "core/imaging/fingerprinting.h"
#include "core/jobs/files.h"
#include "core/jobs/job.h"
#include "core/jobs/review/prediction_cache.h"
#include "core/jobs/run_models.h"
#include "core/jobs/train/train_job.h"
#include "core/pixels/letterboxing.h"
#include "core/project/changeset.h"
#include "core/project/run_store.h"
#include "core/synthetic/sample/sample_scenes.h"

#include <QDir>

namespace boxwright {
namespace {

constexpr int classCount = 80;
constexpr int sceneCount = 500;

struct Original {
    QString path;
    Size size;
    Fingerprint print;
};

Original writeScene(const QString& folder, int index, std::optional<Size> enlarged = {}) {
    Image image = generateScene(1, index).image;
    if (enlarged) {
        Image large{*enlarged, std::vector<std::uint8_t>(Image::byteCount(*enlarged))};
        drawLetterboxed(image, image.size, large.size, large.pixels);
        image = std::move(large);
    }
    const QString path = folder + QString("/scene-%1.jpg").arg(index);
    writeJpeg(toPath(path), image);
    return {path, image.size, fingerprintOf(toPath(path))};
}

void addImage(Changeset& changes, const QString& root, int index, const Original& original, int boxes) {
    Random random{static_cast<std::uint64_t>(index)};
    const QString folder = root + QString("/day-%1").arg(index % 100);
    const QString path = folder + QString("/IMG_%1_%2.jpg").arg(random.index(100'000)).arg(index);
    QDir().mkpath(folder);
    std::filesystem::create_hard_link(toPath(original.path), toPath(path));
    const ImageId id = changes.addImage({.path = path,
                                         .size = original.size,
                                         .state = ImageState::Done,
                                         .split = index % 10 == 2 ? Split::Val : Split::Train},
                                        root);
    writeFiles(changes.project(), {{id, {original.print, original.print.hash}}});
    const auto [width, height] = original.size;
    for (int box = 0; box < boxes; ++box) {
        changes.addLabel(
            {.image = id,
             .classId = {1 + random.index(classCount)},
             .box = Box::fromCorner(random.uniform(0, 0.85 * width), random.uniform(0, 0.85 * height),
                                    random.uniform(0.02, 0.15) * width, random.uniform(0.02, 0.15) * height),
             .origin = static_cast<LabelOrigin>(random.index(3))});
    }
}

} // namespace

void makeLargeProject(const QString& folder, int images) {
    const Project project = Project::create(folder + "/project");
    const EditLock lock(project.folder());
    std::vector<Original> scenes;
    scenes.reserve(sceneCount);
    for (int index = 0; index < sceneCount; ++index) {
        scenes.push_back(writeScene(folder, index));
    }
    constexpr int firstImages = 20;
    {
        Changeset changes(project, lock);
        for (int index = 0; index < classCount; ++index) {
            changes.addClass({.name = QString("class %1").arg(index)});
        }
        for (int index = 0; index < firstImages; ++index) {
            addImage(changes, folder, index, scenes[index], 10);
        }
        changes.commit();
    }
    const RunId run = train({.project = project.folder(),
                             .pretrained = "none",
                             .size = 320,
                             .budget = Budget{Budget::Unit::Epochs, 1}},
                            {})
                          .run.id;

    Changeset changes(project, lock);
    for (int index = firstImages; index < images; ++index) {
        addImage(changes, folder, index,
                 index < images - largePhotoCount ? scenes[index % sceneCount]
                                                  : writeScene(folder, index, Size{4000, 3000}),
                 index == images - 1 ? 2000 : 10);
    }
    const Revision revision = changes.commit();

    // A run that a benchmark trains would have no pre-labels, and start looking at every image.
    RunList(project).pin(run);
    const RunFiles files(project.folder(), run);
    const PredictionSource source{weightsOf(files), selectDevice("auto")};
    RunStore store = RunStore::open(files);
    Random random{0};
    for (const ImageRecord& image : project.images()) {
        store.cache(image.id,
                    {source.keyFor({fileStampOf(image.path).value_or(0)}),
                     PreLabels{random.uniform(), random.uniform(), random.uniform(0, 5), revision}});
    }
}

} // namespace boxwright
