#include "core/engine/sam/sam.h"
#include "core/jobs/assist/suggestions.h"
#include "core/jobs/detect/detect_job.h"
#include "core/jobs/review/evaluate_job.h"
#include "core/jobs/segment/click_job.h"
#include "core/jobs/segment/segmenter_file.h"
#include "core/jobs/segment/segmenting.h"
#include "tests/support/errors.h"
#include "tests/support/fake_segmenter.h"
#include "tests/support/suite.h"

#include <QDirListing>

using namespace boxwright;

namespace {

using test::edgeDistance;
using test::FakeSegmenter;
using test::grown;
using test::LampProject;

ClickedBox clickOn(const LampProject& lamps, ImageId image, const Box& object) {
    return boxesForClicks({lamps.folder(), lamps.pathOf(image), {centreOf(object)}}, {}, test::ignoreProgress)
        .at(0);
}

void changeLabels(const LampProject& lamps, const std::function<void(Label&)>& change) {
    test::editProject(lamps.folder(), [&](Changeset& changes) {
        for (Label label : changes.project().labels()) {
            change(label);
            changes.replaceLabel(label);
        }
    });
}

} // namespace

class SegmentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aClickGivesTheBoxAndClassInTheProjectsStyleAndStoresNothing() {
        const LampProject lamps({.margin = 8});
        const Revision before = lamps.open().revision();
        const ClickedBox lamp = clickOn(lamps, {4}, LampProject::footIn({4}));
        COMPARE_NEAR(edgeDistance(*lamp.box, grown(LampProject::lampIn({4}), 8)), 0, 2.5);
        QCOMPARE(lamp.className, "lamp");
        QCOMPARE(clickOn(lamps, {4}, LampProject::tileIn({4})).className, "tile");
        QVERIFY(!clickOn(lamps, {4}, {300, 20, 320, 40}).box);
        QCOMPARE(lamps.open().revision(), before);
        VERIFY_CONTAINS(test::failureOf([&] { clickOn(lamps, {4}, {400, 0, 420, 20}); }),
                        "410,10 is outside");
    }

    void withoutLabelsABoxIsTheMasksExtent() {
        const LampProject lamps({.images = 1, .labelled = 0});
        const ClickedBox tile = clickOn(lamps, {1}, LampProject::tileIn({1}));
        COMPARE_NEAR(edgeDistance(*tile.box, LampProject::tileIn({1})), 0, 2);
        QCOMPARE(tile.className, "");
    }

    void marginsComeNeitherFromValNorFromEdgesThatAModelPlaced() {
        const LampProject lamps({.margin = 8});
        changeLabels(lamps, [](Label& label) {
            label.placedBy = label.image.value % 4 == 0 ? Placer::Person : Placer::Segmenter;
        });
        COMPARE_NEAR(
            edgeDistance(*clickOn(lamps, {1}, LampProject::tileIn({1})).box, LampProject::tileIn({1})), 0, 2);
    }

    void embeddingsAreKeptByContentAndMadeAgainWhenDamaged() {
        const LampProject lamps({.images = 3, .labelled = 0});
        const auto encodingsAfterAClick = [&](ImageId image) {
            clickOn(lamps, image, LampProject::tileIn({1}));
            return FakeSegmenter::encodings.load();
        };
        QCOMPARE(encodingsAfterAClick({1}), 1);
        QCOMPARE(encodingsAfterAClick({1}), 1);
        QCOMPARE(encodingsAfterAClick({2}), 2);
        QVERIFY(QFile::remove(lamps.pathOf({3})) && QFile::copy(lamps.pathOf({1}), lamps.pathOf({3})));
        QCOMPARE(encodingsAfterAClick({3}), 2);

        for (const auto& entry :
             QDirListing(lamps.scratch.path("cache"),
                         QDirListing::IteratorFlag::Recursive | QDirListing::IteratorFlag::FilesOnly)) {
            QVERIFY(QFile::resize(entry.filePath(), entry.size() / 2));
        }
        QCOMPARE(encodingsAfterAClick({1}), 3);
    }

    void theDiskCacheStaysWithinItsBound() {
        const LampProject lamps({.images = 0});
        const DiskCache cache("test", 100'000);
        int kept = 0;
        for (int key = 0; key < 40; ++key) {
            cache.add(QString::number(key), QByteArray(10'000, 'x'));
        }
        for (int key = 0; key < 40; ++key) {
            kept += cache.find(QString::number(key)) == QByteArray(10'000, 'x') ? 1 : 0;
        }
        QVERIFY(kept >= 5 && kept <= 10);
    }

    void aSmallObjectInALargeImageIsOutlinedInItsRegion() {
        const LampProject lamps({.images = 1, .labelled = 0, .size = {4000, 3000}});
        // In the whole image, one cell of the mask is 16 pixels wide.
        COMPARE_NEAR(
            edgeDistance(*clickOn(lamps, {1}, LampProject::tileIn({1})).box, LampProject::tileIn({1})), 0, 4);
        QCOMPARE(FakeSegmenter::encodings.load(), 2);
    }

    void theModelsBoxPromptsWhereItHelpsButNeverOnVal() {
        // A lamp's label is two things side by side, which no click gives and the model does.
        const LampProject lamps({.images = 40, .labelled = 40});
        const Box wide = hull(LampProject::lampIn({1}), {20, 30, 190, 190});
        changeLabels(lamps, [&](Label& label) {
            if (label.classId == LampProject::lampClass) {
                label.box = wide;
                label.placedBy = Placer::Detector;
                label.origin = LabelOrigin::Accepted;
            }
        });
        lamps.addModel(wide, LampProject::tileIn({1}));
        COMPARE_NEAR(edgeDistance(*clickOn(lamps, {1}, wide).box, wide), 0, 0.1);
        COMPARE_NEAR(edgeDistance(*clickOn(lamps, {4}, wide).box, LampProject::lampIn({4})), 0, 2.5);
    }

    void evalAndDetectTightenTheClassesThatGain() {
        const LampProject lamps({.images = 48, .labelled = 48});
        // Tiles are labelled at one fixed place, where the model finds them, and not by their outline.
        const Box fixed{256, 172, 308, 224};
        changeLabels(lamps, [&](Label& label) {
            label.box = label.classId == LampProject::tileClass ? fixed : label.box;
            label.placedBy = label.image.value == 4 ? Placer::Segmenter : Placer::Person;
        });
        lamps.addModel(grown(LampProject::lampIn({1}), 10), fixed);

        EvaluateOptions options{{.project = lamps.folder()}};
        const Evaluation plain = evaluate(options, {}, test::ignoreProgress);
        QVERIFY(!plain.tightening && describeCaveats(plain).isEmpty());
        options.tighten = true;
        const Evaluation tight = evaluate(options, {}, test::ignoreProgress);
        QVERIFY(*tight.tightening == (std::vector{1.0, 0.0}));
        QVERIFY(*plain.assessment.coco().classes[0].ap < 0.6 && tight.assessment.coco().map() > 0.9);
        VERIFY_CONTAINS(describeCaveats(tight).join(' '), "SAM itself placed 2 of these 24");

        const auto lampFoundBy = [&](const QString& model) {
            const DetectReport report = detect(
                {.model = model, .inputs = {lamps.pathOf({2})}, .tighten = true}, {}, test::ignoreProgress);
            return std::ranges::find(*report.frameResults.at(0).prediction, 0, &Detection::classIndex)->box;
        };
        COMPARE_NEAR(edgeDistance(lampFoundBy(lamps.folder()), LampProject::lampIn({2})), 0, 2);
        COMPARE_NEAR(
            edgeDistance(lampFoundBy(lamps.scratch.path("model.onnx")), grown(LampProject::lampIn({2}), 2.5)),
            0, 2.5);
    }

    void aModelThatWouldSaveNoTimeIsTooWeakToSuggest() {
        for (const bool isRight : {true, false}) {
            const LampProject lamps({.images = 24, .labelled = 24});
            const Box lamp = isRight ? LampProject::lampIn({1}) : Box{200, 20, 300, 100};
            lamps.addModel(lamp, {10, 200, 60, 280});
            evaluate({{.project = lamps.folder()}}, {}, test::ignoreProgress);
            const Suggester suggester(lamps.open(), {1});
            const PreLabels seen{.boxes = {{lamp, 0, 0.99}}};
            QCOMPARE(suggester.isTooWeak(), !isRight);
            QCOMPARE(suggester.suggest(seen).size(), isRight ? 1U : 0U);
            QCOMPARE(suggester.suggest(seen, 0.05).size(), 1U);
        }
    }

    void offlineItSaysWhatIsMissingAndTakesNoOtherFile() {
        LampProject lamps({.images = 1, .labelled = 0});
        const QString installed = segmenterFile();
        QVERIFY(QFile::remove(installed));
        const QString failure = test::failureOf([&] { clickOn(lamps, {1}, LampProject::tileIn({1})); });
        VERIFY_CONTAINS(failure, "facebook/sam2.1-hiera-tiny");
        VERIFY_CONTAINS(failure, installed);

        Segmenting::loader() = loadSam;
        QVERIFY(test::codeThrownBy([&] {
                    installSegmenterFile(lamps.scratch.write("page.safetensors", "<html></html>"));
                }) == ErrorCode::NotSafetensors);
        QCOMPARE(segmenterFile(), "");
    }
};

BOXWRIGHT_TEST_SUITE(SegmentTest)
#include "segment_test.moc"
