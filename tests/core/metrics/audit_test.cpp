#include "core/metrics/audit/auditor.h"
#include "tests/core/metrics/random_images.h"
#include "tests/support/suite.h"

#include <ranges>

using namespace boxwright;
using namespace test;

namespace {

/// A fair model whose scores reach `surest`: it finds each object about where it is, and makes unsure
/// mistakes of its own.
std::vector<ScoredImage> soundImages(double surest) {
    Random random{7};
    std::vector<ScoredImage> images(80);
    for (ScoredImage& image : images) {
        for (int number = 0; number < 5; ++number) {
            const Object& label = image.objects.emplace_back(boxNumber(number), random.index(classCount));
            const auto predict = [&](Box box, int classIndex, double min, double most) {
                image.detections.push_back({box, classIndex, surest * random.uniform(min, most)});
            };
            predict(boxNumber(number, random.uniform(-1, 1)), label.classIndex, 0.5, 1);
            predict(boxNumber(number, random.uniform(-1, 1)), (label.classIndex + 1) % classCount, 0.02, 0.3);
            predict(boxNumber(number, 50), random.index(classCount), 0.02, 0.3);
        }
    }
    return images;
}

std::vector<Suspect> likeliestFirst(const std::vector<ScoredImage>& images) {
    const Auditor auditor(images, classCount);
    std::vector<Suspect> suspects;
    for (int position = 0; position < std::ssize(images); ++position) {
        std::ranges::copy(auditor.suspectsIn(images[position], position), std::back_inserter(suspects));
    }
    std::ranges::sort(suspects, std::greater{}, &Suspect::score);
    return suspects;
}

} // namespace

class AuditTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachKindOfMistakeComesFirst_data() {
        QTest::addColumn<double>("surest");
        QTest::newRow("a sure model") << 0.99;
        QTest::newRow("one whose scores stay low") << 0.1;
    }

    void eachKindOfMistakeComesFirst() {
        QFETCH(double, surest);
        std::vector<ScoredImage> images = soundImages(surest);
        images[0].objects.pop_back();
        images[1].objects[0].classIndex = (images[1].objects[0].classIndex + 2) % classCount;
        images[2].objects[0].box = boxNumber(0, 5);
        images[3].objects.push_back({boxNumber(20)});
        images[4].objects.push_back(images[4].objects[0]);

        std::vector<Suspect> suspects = likeliestFirst(images);
        QCOMPARE_GE(suspects.size(), 5U);
        suspects.resize(5);
        std::ranges::sort(suspects, {}, &Suspect::image);
        QVERIFY(std::ranges::equal(suspects, allMistakes, {}, &Suspect::mistake));
        QVERIFY(std::ranges::equal(
            suspects, std::vector<BoxRef>{{0, 12, -1}, {1, 0, 0}, {2, 0, 0}, {3, -1, 5}, {4, -1, 5}},
            std::equal_to<BoxRef>()));
    }

    void aLabelThatJustMissesItsPredictionIsBadlyPlaced_data() {
        QTest::addColumn<Box>("label");
        QTest::newRow("inside it") << Box{1.5, 1.5, 8.5, 8.5};
        QTest::newRow("far smaller") << Box{3, 3, 7, 7};
        QTest::newRow("around it") << Box{-2.5, -2.5, 12.5, 12.5};
        QTest::newRow("beside it") << boxNumber(0, 3.5);
    }

    void aLabelThatJustMissesItsPredictionIsBadlyPlaced() {
        QFETCH(Box, label);
        std::vector<ScoredImage> images = soundImages(0.99);
        // Loose predictions make a poor fit look usual, and only a sure one makes a missing label likely.
        Random random{3};
        for (ScoredImage& image : images) {
            for (Detection& detection : image.detections) {
                detection.box.right += random.uniform(0, 5);
            }
        }
        images[0].objects[0].box = label;
        images[0].detections[0] = {boxNumber(0), images[0].objects[0].classIndex, 0.99};
        images[0].detections.push_back({label, images[0].objects[0].classIndex, 0.01});
        const Suspect first = Auditor(images, classCount).suspectsIn(images[0], 0).at(0);
        QCOMPARE(first.mistake, Mistake::BadlyPlaced);
        QVERIFY(first.object == 0 && first.detection == 0);
    }

    void anObjectThatOverlapsAFoundLabelIsStillMissing() {
        std::vector<ScoredImage> images = soundImages(0.99);
        images[0].detections[0] = {boxNumber(0), images[0].objects[0].classIndex, 0.9};
        images[0].detections.push_back({boxNumber(0, -6), images[0].objects[0].classIndex, 0.85});
        QCOMPARE(Auditor(images, classCount).suspectsIn(images[0], 0).at(0).mistake, Mistake::Missing);
    }

    void soundLabelsRaiseLittleSuspicion() {
        const std::vector<Suspect> suspects = likeliestFirst(soundImages(0.99));
        QCOMPARE(std::ranges::count_if(suspects, [](const Suspect& suspect) { return suspect.score > 0.1; }),
                 0);
    }

    void aModelThatFindsNothingAccusesNoLabel() {
        std::vector<ScoredImage> images = soundImages(0.99);
        std::ranges::for_each(images, [](ScoredImage& image) { image.detections.clear(); });
        QVERIFY(likeliestFirst(images).empty());
    }

    void nothingIsMissingInACrowd() {
        std::vector<ScoredImage> images = soundImages(0.99);
        images[0].objects[4] = {{380, -20, 440, 40}, images[0].objects[4].classIndex, /*crowd=*/true};
        QVERIFY(Auditor(images, classCount).suspectsIn(images[0], 0).empty());
    }

    void anyInputGivesScoresInRange() {
        int suspected = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Random random{seed};
            for (const Suspect& suspect : likeliestFirst(randomImages(random))) {
                QVERIFY(suspect.score > 0 && suspect.score < 1 && suspect.hasBox());
                ++suspected;
            }
        }
        QCOMPARE_GT(suspected, 0);
    }
};

BOXWRIGHT_TEST_SUITE(AuditTest)
#include "audit_test.moc"
