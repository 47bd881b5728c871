#include "core/jobs/import/sample_job.h"

#include "core/base/cores.h"
#include "core/imaging/decoder.h"
#include "core/jobs/files.h"
#include "core/synthetic/sample/sample_scenes.h"

#include <QDir>
#include <QScopeGuard>

#include <deque>
#include <future>

namespace boxwright {
namespace {

DatasetImage writeScene(const QString& folder, std::uint64_t seed, int index, bool labelled) {
    const Scene scene = generateScene(seed, index);
    DatasetImage image{.path = folder + QString::asprintf("/bench-%04d.jpg", index + 1),
                       .size = scene.image.size,
                       .split = index % 5 == 2    ? Split::Val
                                : index % 10 == 5 ? Split::Test
                                                  : Split::Train,
                       .labelled = labelled};
    writeJpeg(toPath(image.path), scene.image);
    if (labelled) {
        for (const Object& object : scene.objects) {
            image.objects.push_back({object});
        }
    }
    return image;
}

} // namespace

ImportReport makeSampleProject(const SampleProjectOptions& options, const std::stop_token& stop,
                               const OnProgress& onProgress) {
    if (QFileInfo::exists(options.project) && !QDir(options.project).isEmpty()) {
        throw Failure(QCoreApplication::translate(
                          "Sample", "%1 is not empty. Choose a new folder for the sample project.")
                          .arg(QDir::toNativeSeparators(options.project)));
    }
    QDir folder(makeFolder(options.project + "/images").canonicalPath());
    // Only this job's own scenes are in it, and they would stand in the way of another try.
    auto removeScenes = qScopeGuard([&] { folder.removeRecursively(); });

    ReadResult scenes;
    for (const std::string& name : sceneClassNames()) {
        scenes.dataset.classes.push_back({QString::fromStdString(name)});
    }
    const int labelled = options.images - options.images / 20;
    const int cores = usableCores();
    std::deque<std::future<DatasetImage>> drawing;
    for (int done = 0; done < options.images; ++done) {
        throwIfStopped(stop);
        onProgress({QCoreApplication::translate("Sample", "Drawing scenes"), done, options.images});
        for (int index = done + static_cast<int>(drawing.size());
             index < std::min(options.images, done + cores); ++index) {
            drawing.push_back(std::async(std::launch::async, writeScene, folder.path(), options.seed, index,
                                         index < labelled));
        }
        scenes.dataset.images.push_back(drawing.front().get());
        drawing.pop_front();
    }
    const EditLock lock(Project::create(options.project).folder());
    removeScenes.dismiss();
    return importInto(lock, {.datasets = {scenes}}, {}, onProgress);
}

} // namespace boxwright
