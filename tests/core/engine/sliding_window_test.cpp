#include "core/engine/check/rectangles.h"
#include "core/engine/family.h"
#include "tests/support/suite.h"

#include <ATen/CPUGeneratorImpl.h>

using namespace boxwright;

namespace {

/// Also the biases, which start at zero and would hide a slip.
void randomize(const torch::nn::Module& module) {
    const at::NoGradGuard noGradients;
    const at::Generator random = at::detail::createCPUGenerator(1);
    for (Tensor& parameter : module.parameters()) {
        const double fanIn = static_cast<double>(parameter.numel()) / static_cast<double>(parameter.size(0));
        parameter.normal_(0, parameter.dim() == 1 ? 0.1 : std::sqrt(2 / fanIn), random);
    }
}

} // namespace

class SlidingWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void yolov1sHeadGivesTheSameAsConvolutions() {
        const ModelSpec spec = planModel({.family = "yolov1",
                                          .classNames = {"a", "b"},
                                          .size = 192,
                                          .settings = {{"width", 16}, {"grid", 4}}},
                                         {})
                                   .spec;
        const std::shared_ptr<Model> model = buildModel(spec);
        randomize(*model);
        const Tensor images = inputTensor(drawRectangles(2, spec.input, 1), {});
        const Tensor fullyConnected = model->forward(images, std::nullopt);
        QVERIFY(!fullyConnected[0].allclose(fullyConnected[1], 1e-3, 1e-3));

        const Graph graph = Detector({spec}, model, {}).graph(spec.input);
        QCOMPARE(std::ranges::count(graph.nodes, "Conv", &Graph::Node::operation), 24 + 2);
        QVERIFY(!std::ranges::contains(graph.nodes, "MatMul", &Graph::Node::operation));
        QVERIFY(model->forward(images, std::nullopt).allclose(fullyConnected, 1e-4, 1e-4));
    }

    /// 14×14×3, a 5×5 convolution, a 2×2 pool and two fully connected layers give one output.
    void aLargerImageGivesEveryWindowInOnePass() {
        const at::Generator random = at::detail::createCPUGenerator(2);
        const Tensor kernels = at::randn({16, 3, 5, 5}, random) / 8;
        Dense hidden(16, {5, 5}, 400);
        Output output(400, {.classes = 4});
        randomize(hidden);
        randomize(output);
        const auto features = [&](const Tensor& image) {
            return at::max_pool2d(at::conv2d(image, kernels), 2);
        };

        const Tensor image = at::rand({1, 3, 16, 16}, random);
        const Tensor slid = output.slide(hidden.slide(features(image)));
        QVERIFY(slid.sizes().equals({1, 4, 2, 2}));
        for (int row = 0; row < 2; ++row) {
            for (int column = 0; column < 2; ++column) {
                const Tensor window = image.narrow(2, 2 * row, 14).narrow(3, 2 * column, 14);
                const Tensor alone = output.forward(hidden.forward(features(window)));
                QVERIFY(alone.allclose(slid.select(2, row).select(2, column), 1e-4, 1e-4));
                QVERIFY(!alone.allclose(slid.select(2, 1 - row).select(2, column), 1e-2, 1e-2));
            }
        }
    }
};

BOXWRIGHT_TEST_SUITE(SlidingWindowTest)
#include "sliding_window_test.moc"
