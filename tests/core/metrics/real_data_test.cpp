#include "core/metrics/coco_scores.h"
#include "core/metrics/error_types.h"
#include "tests/core/metrics/one_call.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <map>

using namespace boxwright;

namespace {

QJsonDocument readJson(const QString& name) {
    return QJsonDocument::fromJson(test::readFile(test::realData("formats/coco-eval/" + name)));
}

/// Numbers the records from 0 in order of id.
std::map<int, int> indexById(const QJsonValue& records) {
    std::map<int, int> indices;
    for (const QJsonValue record : records.toArray()) {
        indices[record["id"].toInt()] = 0;
    }
    for (int next = 0; auto& [id, index] : indices) {
        index = next++;
    }
    return indices;
}

Box boxOf(const QJsonValue& record) {
    const QJsonArray bbox = record["bbox"].toArray();
    return Box::fromCorner(bbox[0].toDouble(), bbox[1].toDouble(), bbox[2].toDouble(), bbox[3].toDouble());
}

} // namespace

/// 100 images of COCO val2014 with the example results of the COCO API, against what pycocotools 2.0.11 and
/// tidecv 1.0.1 give for them.
class RealDataTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        SKIP_WITHOUT_REAL_DATA();
        const QJsonDocument labels = readJson("instances_val2014_100.json");
        const std::map<int, int> imageIndex = indexById(labels["images"]);
        const std::map<int, int> classIndex = indexById(labels["categories"]);
        images_.resize(imageIndex.size());
        classCount_ = static_cast<int>(classIndex.size());
        for (const QJsonValue record : labels["annotations"].toArray()) {
            images_[imageIndex.at(record["image_id"].toInt())].objects.push_back(
                {.box = boxOf(record),
                 .classIndex = classIndex.at(record["category_id"].toInt()),
                 .crowd = record["iscrowd"].toInt() == 1,
                 .sourceArea = record["area"].toDouble()});
        }
        for (const QJsonValue record : readJson("instances_val2014_fakebbox100_results.json").array()) {
            images_[imageIndex.at(record["image_id"].toInt())].detections.push_back(
                {boxOf(record), classIndex.at(record["category_id"].toInt()), record["score"].toDouble()});
        }
    }

    void figuresEqualPycocotools() {
        constexpr std::array expected{0.504580698725, 0.696972724730, 0.572981666990, 0.585625720941,
                                      0.519399694804, 0.501397898635, 0.386812779646, 0.593679576284,
                                      0.595352982878, 0.639810962611, 0.566420597899, 0.564290598291};
        const CocoScores scores = scoreCoco(images_, classCount_);
        for (std::size_t i = 0; i < expected.size(); ++i) {
            COMPARE_NEAR(scores.figures[i], expected[i], 1e-9);
        }
        const ClassScores& person = scores.classes.front();
        COMPARE_NEAR(person.ap.value(), 0.532606014244, 1e-9);
        COMPARE_NEAR(person.ap50.value(), 0.788342391453, 1e-9);
    }

    void matchesEqualPycocotools() {
        MatchCounts counts;
        for (const ScoredImage& image : images_) {
            counts += matchImage(image, {}).counts;
        }
        QCOMPARE(counts, (MatchCounts{.truePositives = 649, .falsePositives = 85, .falseNegatives = 181}));
    }

    void errorTypesEqualTidecv() {
        constexpr std::array counts{83, 1, 0, 1, 0, 97};
        constexpr std::array daps{0.222460397442, 0.002278910237, 0.0, 0.000189729712, 0.0, 0.085235737877};
        const auto scores = scoreErrorTypes(images_, classCount_);
        for (std::size_t i = 0; i < scores.size(); ++i) {
            QCOMPARE(scores[i].count, counts[i]);
            COMPARE_NEAR(scores[i].dap, daps[i], 1e-9);
        }
    }

private:
    std::vector<ScoredImage> images_;
    int classCount_ = 0;
};

BOXWRIGHT_TEST_SUITE(RealDataTest)
#include "real_data_test.moc"
