// Measures how well copies of pictures are found, and lists what is found among a data set's own images.
// Usage: boxwright-grouping FOLDER [COPIES_OF_EACH_KIND]
//
// It imports the folder's images together with copies that it makes. The thresholds were chosen on the images
// at even places in the order of their paths, so only those at odd places are copied.

#include "core/formats/common/file_search.h"
#include "core/jobs/data/survey_job.h"
#include "core/jobs/process_setup.h"
#include "core/project/catalogue.h"
#include "core/project/changeset.h"
#include "core/project/picture_table.h"
#include "core/project/seen_pictures.h"
#include "tests/benchmarks/made_copies.h"

#include <QDir>
#include <QTemporaryDir>

#include <opencv2/imgcodecs.hpp>

#include <cstdio>
#include <ctime>

using namespace boxwright;

namespace {

struct MadeCopy {
    QString original;
    std::string kind;
};

/// By the path of the copy.
using MadeCopies = std::map<QString, MadeCopy>;

MadeCopies makeCopies(const QStringList& originals, int ofEachKind, const QString& folder) {
    QDir().mkpath(folder);
    Random random{2};
    const std::vector<int> order = random.permutation(static_cast<int>(originals.size() / 2));
    MadeCopies copies;
    for (const CopyKind& kind : copyKinds()) {
        for (int made = 0; made < ofEachKind; ++made) {
            // What is not a copy gets originals of its own, since a crop that lacks the new object would be a
            // crop of both.
            const std::size_t turn =
                kind.isCopy ? ofEachKind + copies.size() % (order.size() - ofEachKind) : made;
            const QString& original = originals[2 * order[turn] + 1];
            const QString path = QString("%1/%2.jpg").arg(folder).arg(copies.size());
            cv::imwrite(path.toStdString(), kind.make(cv::imread(original.toStdString()), random),
                        {cv::IMWRITE_JPEG_QUALITY, 90});
            copies[path] = {original, kind.name};
        }
    }
    return copies;
}

/// As if a model had trained on all of the originals, and every copy were in val.
void printRecall(const Project& project, const MadeCopies& copies) {
    const Catalogue catalogue = Catalogue::read(project);
    std::vector<ImageRecord> originals = catalogue.images;
    std::erase_if(originals, [&](const ImageRecord& image) { return copies.contains(image.path); });
    const SeenPictures seen(project, originals);
    std::map<QString, int> positions;
    for (int position = 0; position < catalogue.count(); ++position) {
        positions[catalogue.images[position].path] = position;
    }
    std::map<std::string, std::array<int, 3>> counts;
    for (const auto& [path, copy] : copies) {
        auto& [made, grouped, leftOut] = counts[copy.kind];
        const int position = positions.at(path);
        ++made;
        grouped +=
            catalogue.relations[position].group == catalogue.relations[positions.at(copy.original)].group ? 1
                                                                                                          : 0;
        leftOut += seen.contains(catalogue.images[position].id, path) ? 1 : 0;
    }
    for (const auto& [kind, count] : counts) {
        std::printf("%-13s made %d, grouped %d, left out of scores %d\n", kind.c_str(), count[0], count[1],
                    count[2]);
    }
}

/// A match between images of different originals is either wrong or a duplicate that the data set had.
void printMatches(const Project& project, const MadeCopies& copies) {
    const FileRecords files = readFiles(project);
    std::map<ContentHash, QString> paths;
    for (const ImageRecord& image : project.images()) {
        paths.emplace(files.at(image.id).seen.hash, image.path);
    }
    const auto originalOf = [&](const QString& path) {
        return copies.contains(path) ? copies.at(path).original : path;
    };
    int right = 0;
    for (const PictureMatch& match : readMatches(project)) {
        const QString& first = paths.at(match.earlier);
        const QString& second = paths.at(match.later);
        if (originalOf(first) == originalOf(second)) {
            ++right;
            continue;
        }
        constexpr std::array names{"overlapping", "near-identical", "crop", "copy"};
        std::printf("%s\t%s\t%s\t%s\n", copies.contains(first) || copies.contains(second) ? "made" : "own",
                    names.at(std::to_underlying(match.likeness)), qPrintable(originalOf(first)),
                    qPrintable(originalOf(second)));
    }
    std::printf("%d more matches join pictures of one original\n", right);
}

} // namespace

int main(int argc, char** argv) {
    setUpProcess();
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    QStringList originals =
        arguments.size() > 1 ? findImages(QDir(arguments[1]).absolutePath(), {}) : QStringList();
    const int ofEachKind = arguments.value(2, "40").toInt();
    if (ofEachKind < 0 || originals.size() / 2 <= ofEachKind) {
        std::fputs("Usage: boxwright-grouping FOLDER [COPIES_OF_EACH_KIND, under half of the images]\n",
                   stderr);
        return 2;
    }
    originals.sort();
    const std::optional<QString> error = attempt([&] {
        const QTemporaryDir scratch;
        const MadeCopies copies = makeCopies(originals, ofEachKind, scratch.filePath("copies"));
        const Project project = Project::create(scratch.filePath("project"));
        const EditLock lock(project.folder());
        Changeset changes(project, lock);
        for (const QString& path : originals) {
            changes.addImage({.path = path, .size = {1, 1}}, QDir(arguments[1]).absolutePath());
        }
        for (const auto& [path, copy] : copies) {
            changes.addImage({.path = path, .size = {1, 1}}, scratch.path());
        }
        changes.commit();

        const std::clock_t start = std::clock();
        surveyFiles(project, project.images(), {}, [](const Progress&) {});
        const double milliseconds = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        printMatches(project, copies);
        printRecall(project, copies);
        std::printf("%d images and %zu copies, %.1f ms of processor time each\n",
                    static_cast<int>(originals.size()), copies.size(),
                    milliseconds / static_cast<double>(originals.size() + copies.size()));
    });
    if (error) {
        std::fprintf(stderr, "%s\n", qPrintable(*error));
    }
    return error ? 1 : 0;
}
