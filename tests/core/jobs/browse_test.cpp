#include "core/jobs/assist/what_next.h"
#include "core/jobs/data/box_statistics.h"
#include "core/jobs/data/data_warnings.h"
#include "tests/support/suite.h"

using namespace boxwright;

namespace {

BriefLabel square(int classNumber, float left, float side, LabelOrigin origin = LabelOrigin::Drawn) {
    return {{1}, {classNumber}, {left, 0, left + side, side}, origin};
}

Catalogue fourImages() {
    const auto image = [](int id, const char* path, ImageState state, std::optional<Split> split) {
        return ImageRecord{.id = {id}, .path = path, .size = {1000, 1000}, .state = state, .split = split};
    };
    return {.classes = {{{1}, "cat"}, {{2}, "dog"}},
            .images = {image(1, "/b/img10.jpg", ImageState::Done, Split::Train),
                       image(2, "/a/img9.jpg", ImageState::Done, Split::Val),
                       image(3, "/ab/Zebra.jpg", ImageState::InProgress, {}),
                       image(4, "/a/deep/img1.jpg", ImageState::Unlabelled, {})},
            .labels = {{square(1, 0, 100), square(2, 500, 5), square(1, 1, 100)},
                       {square(1, 0, 16, LabelOrigin::Imported)},
                       {square(2, 0, 300, LabelOrigin::Accepted)},
                       {}},
            .relations = {{{}, 0, 0, 0}, {{}, 1, 0, 1}, {{}, 2, 2, 2}, {FileStatus::Changed, 3, 3, 1}}};
}

std::vector<int> select(const ImageFilter& filter, const ImageOrder& order = {}) {
    const Catalogue catalogue = fourImages();
    const Rankings rankings{
        {{{1}, {.topScore = 0.9, .loss = 1}}, {{2}, {.topScore = 0.5, .loss = 3}}, {{4}, {}}},
        {{{4}, 0}, {{3}, 1}}};
    return selectImages(catalogue, NameIndex(catalogue.images), rankings, filter, order);
}

} // namespace

class BrowseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void filters() {
        using Positions = std::vector<int>;
        QCOMPARE(select({.state = ImageState::Done}), (Positions{0, 1}));
        QCOMPARE(select({.split = Split::Val}), (Positions{1, 3}));
        QCOMPARE(select({.split = std::make_optional(std::optional<Split>())}), Positions{2});
        QCOMPARE(select({.box = {.classId = {2}}}), (Positions{0, 2}));
        QCOMPARE(select({.box = {.sizeBand = 2}}), Positions{1});
        QCOMPARE(select({.box = {.classId = {1}, .sizeBand = 0}}), Positions{});
        QCOMPARE(select({.box = {.origin = LabelOrigin::Accepted}}), Positions{2});
        QCOMPARE(select({.withoutBoxes = true}), Positions{3});
        QCOMPARE(select({.folder = "/a"}), (Positions{1, 3}));
        QCOMPARE(select({.text = "zEB"}), Positions{2});
        QCOMPARE(select({.topScore = {{false, 0.5}}}), Positions{3});
        QCOMPARE(select({.topScore = {{true, 0.5}}}), (Positions{0, 1}));
        QCOMPARE(select({.shortlist = {{{}, {{3}, {9}, {1}}}}}), (Positions{2, 0}));
    }

    void orders() {
        using enum ImageOrder::Key;
        const std::map<ImageOrder::Key, std::vector<int>> expected{
            {Use, {3, 2, 0, 1}},      {Name, {3, 1, 0, 2}},    {Folder, {1, 3, 2, 0}},
            {State, {3, 2, 0, 1}},    {Split, {0, 1, 3, 2}},   {Class, {0, 1, 2, 3}},
            {BoxCount, {0, 1, 2, 3}}, {BoxSize, {0, 1, 2, 3}}, {Origin, {2, 1, 0, 3}},
            {TopScore, {0, 1, 3, 2}}, {Loss, {1, 0, 2, 3}}};
        for (const auto& [key, positions] : expected) {
            QCOMPARE(select({}, {key}), positions);
        }
        QCOMPARE(select({}, {BoxSize, true}), (std::vector{2, 1, 0, 3}));
        QCOMPARE(select({.box = {.classId = {1}}}, {BoxSize}), (std::vector{1, 0}));
    }

    void warningsNameTheirImages() {
        using enum DataWarning::Kind;
        const auto imagesByKind = [](Size input) {
            std::map<DataWarning::Kind, std::vector<ImageId>> found;
            for (const DataWarning& warning : findWarnings(fourImages(), input)) {
                found[warning.kind] = warning.images;
            }
            return found;
        };
        const std::map<DataWarning::Kind, std::vector<ImageId>> expected{
            {ChangedFiles, {{4}}},    {LookalikesAcrossSplits, {{1}, {2}}},
            {ClassesNotInVal, {{1}}}, {DuplicateBoxes, {{1}}},
            {TinyBoxes, {{1}}},       {InProgress, {{3}}}};
        QVERIFY(imagesByKind({640, 640}) == expected);
        QVERIFY(!imagesByKind({1024, 1024}).contains(TinyBoxes));
    }

    void boxesAreCountedByClassSizeAndPosition() {
        const BoxStatistics dogs(fourImages(), {2});
        QCOMPARE(dogs.byClass.at({1}), (std::array{2, 1, 0, 0}));
        QCOMPARE(dogs.byClass.at({2}), (std::array{1, 0, 0, 1}));
        QCOMPARE(dogs.bySize, (std::array{1, 0, 0, 0, 0, 0, 1, 0}));
        QCOMPARE(dogs.byPosition.at(8) + dogs.byPosition.at(2 * BoxStatistics::positionGrid + 2), 2);
    }

    void whatNextPrefersDoubtButNotTwiceTheSamePicture() {
        std::vector<ImageRecord> images;
        PreLabelsByImage preLabels;
        PerceptualHashes perceptualHashes;
        // The first is done, and the model has not seen the last.
        for (const auto& [grey, uncertainty] :
             {std::pair(0, 0.0), {1, 3.0}, {100, 2.0}, {100, 1.9}, {200, 1.0}, {50, -1.0}}) {
            const ImageId id{std::ssize(images) + 1};
            images.push_back({.id = id, .state = images.empty() ? ImageState::Done : ImageState::Unlabelled});
            perceptualHashes[id].colours.fill(grey);
            if (uncertainty >= 0) {
                preLabels[id].uncertainty = uncertainty;
            }
        }
        QCOMPARE(orderByUse(images, preLabels, perceptualHashes),
                 (std::vector<ImageId>{{3}, {5}, {2}, {4}, {6}}));
    }
};

BOXWRIGHT_TEST_SUITE(BrowseTest)
#include "browse_test.moc"
