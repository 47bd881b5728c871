#include "core/formats/coco/coco_ids.h"
#include "core/formats/coco/coco_results.h"
#include "tests/core/formats/reading.h"
#include "tests/support/suite.h"

using namespace boxwright;
using namespace boxwright::test;

namespace {

Dataset twoImages() {
    return {.classes = {{"cat", 3}, {"dog", 18}}, .images = {{.sourceId = 0}, {.sourceId = 5'000'000'000}}};
}

QByteArray row(int image, int category) {
    return R"({"bbox": [1, 2, 3, 4], "score": 0.5, "image_id": )" + QByteArray::number(image) +
           R"(, "category_id": )" + QByteArray::number(category) + '}';
}

} // namespace

class CocoResultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void idsStayUnlessTakenInTheirSplit() {
        const Dataset dataset{.classes = {{"new"}, {"a", 1}, {"b", 0}, {"c", 1}},
                              .images = {{.split = Split::Val},
                                         {.split = Split::Train, .sourceId = 1},
                                         {.split = Split::Val, .sourceId = 1},
                                         {.split = Split::Val, .sourceId = 1},
                                         {.split = Split::Train}}};
        QCOMPARE(cocoIds(dataset).images, std::vector<std::int64_t>({2, 1, 1, 3, 2}));
        QCOMPARE(cocoIds(dataset).categories, std::vector<std::int64_t>({2, 1, 3, 4}));
    }

    void resultsReadBackExactly() {
        const Scratch scratch;
        const std::vector<std::vector<Detection>> detections{
            {}, {{Box::fromCorner(0, 0, 0.1 + 0.2, 1e-7), 1, 1.0 / 3}, {{1, 2, 3, 4}, 0, 1}}};
        writeCocoResults(scratch.path("results.json"), twoImages(), detections);
        const CocoResults results = readCocoResults(scratch.path("results.json"), twoImages());
        QCOMPARE(results.detections, detections);
        QCOMPARE(messages(results.problems), "");
        VERIFY_CONTAINS(readFile(scratch.path("results.json")), R"("image_id":5000000000,"category_id":18)");
    }

    void aFailedWriteLeavesTheOldFile() {
        Scratch scratch;
        const QString file = scratch.write("results.json", "old");
        VERIFY_CONTAINS(
            failureOf([&] { writeCocoResults(file, twoImages(), {{{{0, 0, 1, 1}, 0, NAN}}, {}}); }),
            "not a number");
        QCOMPARE(readFile(file), "old");
        VERIFY_CONTAINS(
            failureOf([&] { writeCocoResults(scratch.path("no/folder"), twoImages(), {{}, {}}); }),
            "cannot be written");
    }

    void summarisesRowsThatDoNotFit() {
        Scratch scratch;
        const QByteArray rows = row(0, 3) + ",\n" + row(0, 4) + ",\n{},\n" + (row(9, 3) + ",\n").repeated(20);
        const CocoResults results =
            readCocoResults(scratch.write("r.json", '[' + rows + row(0, 18) + ']'), twoImages());
        QCOMPARE(results.detections[0],
                 std::vector<Detection>({{{1, 2, 4, 6}, 0, 0.5}, {{1, 2, 4, 6}, 1, 0.5}}));
        QCOMPARE(places(results.problems), QStringList({"r.json:3", "r.json:4", "r.json:2"}));
        VERIFY_CONTAINS(messages(results.problems), "20 row");
    }

    void refusesResultsOfOtherImages() {
        Scratch scratch;
        const auto failure = [&](const QByteArray& content) {
            return failureOf([&] { readCocoResults(scratch.write("r.json", content), twoImages()); });
        };
        VERIFY_CONTAINS(failure('[' + row(9, 3) + ']'), "No image of this split has the id “9”");
        VERIFY_CONTAINS(failure("{}"), "not a list");
        QCOMPARE(failure("[]"), "");
    }

    void categoryZeroIsWrittenAsExportedAndReadEitherWay() {
        Scratch scratch;
        const Dataset dataset{.classes = {{"cat", 0}, {"dog", 1}}, .images = {{.sourceId = 5}}};
        const Detection cat{{1, 2, 4, 6}, 0, 0.5};
        writeCocoResults(scratch.path("saved.json"), dataset, {{cat}});
        VERIFY_CONTAINS(readFile(scratch.path("saved.json")), R"("category_id":2,)");
        const QString file = scratch.write("r.json", '[' + row(5, 0) + ',' + row(5, 2) + ']');
        QCOMPARE(readCocoResults(file, dataset).detections[0], std::vector<Detection>({cat, cat}));
    }
};

BOXWRIGHT_TEST_SUITE(CocoResultsTest)
#include "coco_results_test.moc"
