#include "core/base/random.h"
#include "core/engine/files/safetensors.h"
#include "core/engine/sam/decoder.h"
#include "core/engine/sam/sam.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <ATen/CPUGeneratorImpl.h>

using namespace boxwright;

namespace {

/// Random weights of every name and shape that the model asks for.
void writeRandomSam(const std::filesystem::path& path) {
    NamedTensors tensors;
    const at::Generator generator = at::detail::createCPUGenerator(1);
    const sam::Weights weights(
        [&](const std::string& name, at::IntArrayRef shape) {
            return tensors[name] = at::randn(shape, generator) /
                                   std::sqrt(static_cast<double>(shape.size() > 1 ? shape[1] : 1));
        },
        at::kFloat);
    const sam::Encoder encoder(weights);
    const sam::Decoder decoder(weights);
    writeSafetensors(path, tensors, {}, at::kHalf);
}

Image noise(Size size) {
    Image image = Image::blank(size);
    Random random{1};
    std::ranges::generate(image.pixels, [&] { return static_cast<std::uint8_t>(random.index(256)); });
    return image;
}

} // namespace

class SamTest : public QObject {
    Q_OBJECT

    test::Scratch scratch_;
    std::filesystem::path file_ = scratch_.filesystemPath("sam.safetensors");

private Q_SLOTS:
    void initTestCase() { writeRandomSam(file_); }

    void masksCoverTheInputAndFollowThePromptInEitherPrecision() {
        const Image image = noise({96, 64});
        const auto sam = loadSam(file_, {});
        const Embedding embedding = sam->encode(image, {});
        const Prompt click{.clicks = {{{20, 30}}}};
        const Masks masks = sam->decode(embedding, click);
        QCOMPARE(masks[3].cells, (Size{24, 16}));
        const at::Tensor logits = at::tensor(masks[3].logits);
        QVERIFY(logits.numel() == 384 && logits.isfinite().all().item<bool>());
        QVERIFY(sam->decode(embedding, {.clicks = {{{20, 30}, false}}})[3].logits != masks[3].logits);
        QVERIFY(sam->decode(embedding, {.box = Box{5, 5, 40, 40}})[3].logits != masks[3].logits);
        QVERIFY(sam->appearance(embedding, {0, 0, 10, 10}) != sam->appearance(embedding, {80, 50, 96, 64}));

        const Embedding coarse = loadSam(file_, {.precision = Precision::BFloat16})->encode(image, {});
        QVERIFY(coarse.values != embedding.values);
        QVERIFY((at::tensor(sam->decode(coarse, click)[3].logits) - logits).norm().item<double>() <
                0.05 * logits.norm().item<double>());
    }

    void encodingCanBeStopped() {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 std::ignore = loadSam(file_, {})->encode(noise({32, 32}), stop.get_token()));
    }

    void otherWeightsAndAFileCutShortAreRefusedByName() {
        const std::filesystem::path other = scratch_.filesystemPath("other.safetensors");
        writeSafetensors(other, {{"weight", at::ones({2})}}, {});
        const auto error = test::errorOf([&] { loadSam(other, {}); });
        QVERIFY(error && error->code() == ErrorCode::NotSegmenter &&
                error->arguments().at(0) == toUtf8(other));

        std::filesystem::resize_file(file_, std::filesystem::file_size(file_) / 2);
        QVERIFY(test::codeThrownBy([&] { loadSam(file_, {}); }) == ErrorCode::ModelCutShort);
    }
};

BOXWRIGHT_TEST_SUITE(SamTest)
#include "sam_test.moc"
