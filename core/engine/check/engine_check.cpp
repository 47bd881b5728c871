// Checks a device against the CPU at full precision, for every model family and the generated scenes, and
// times training steps. Usage: boxwright-engine-check [auto|cpu|cuda[:N]] [FAMILY...]

#include "core/engine/check/rectangles.h"
#include "core/engine/trainer.h"
#include "core/synthetic/scene_generator.h"

#include <chrono>
#include <cmath>
#include <cstdio>

using namespace boxwright;

namespace {

constexpr std::uint64_t seed = 1;

/// The length of the difference, as a share of the reference's length.
template <class Number>
double relativeError(const std::vector<Number>& values, const std::vector<Number>& reference) {
    double difference = 0;
    double length = 0;
    for (std::size_t index = 0; index < reference.size(); ++index) {
        difference += std::pow(values[index] - reference[index], 2);
        length += std::pow(reference[index], 2);
    }
    return std::sqrt(difference / length);
}

bool report(const std::string& what, double value, double min, double max) {
    const bool passed = value >= min && value <= max;
    std::printf("  %-44s %9.5f  (%g to %g)  %s\n", what.c_str(), value, min, max, passed ? "ok" : "FAILED");
    return passed;
}

std::string describe(const Device& device) {
    return device.name() + (device.precision == Precision::BFloat16 ? " bf16" : " fp32");
}

bool checkOneStep(const ModelPlan& plan, const Device& device) {
    const Batch batch = drawRectangles(8, plan.spec.input, seed);
    const auto [referenceLosses, referenceGradients] = Trainer(plan, Device{}, seed).probe(batch);
    const auto [losses, gradients] = Trainer(plan, device, seed).probe(batch);
    // Rounding flips ReLUs and pools, which gradients feel much more than losses do, and most in a deep plain
    // stack. So bfloat16's bound only tells a rough gradient from a missing one, at 1, or an unrelated one.
    const bool half = device.precision == Precision::BFloat16;
    const bool lossesAgree = report(describe(device) + ": error of the losses",
                                    relativeError(losses, referenceLosses), 0, half ? 0.05 : 0.01);
    return report(describe(device) + ": error of the gradients", relativeError(gradients, referenceGradients),
                  0, half ? 0.75 : 0.1) &&
           lossesAgree;
}

/// The share of its first loss that is left after a short run on one batch.
double lossLeftAfterTraining(const ModelPlan& plan, const Device& device) {
    constexpr int steps = 150;
    const Batch batch = drawRectangles(8, plan.spec.input, seed);
    Trainer trainer(plan, device, seed);
    for (int step = 0; step < steps; ++step) {
        trainer.step(batch, static_cast<double>(step) / steps);
    }
    const std::vector<StepLosses> losses = trainer.takeLosses();
    const double left = losses.back().total() / losses.front().total();
    std::printf("  %s: %d steps leave %.3f of the loss, F1 %.3f\n", describe(device).c_str(), steps, left,
                scoreOnRectangles(trainer.detector(), batch));
    return left;
}

void timeSteps(const ModelPlan& plan, const Device& device) {
    using Clock = std::chrono::steady_clock;
    const Batch batch = drawRectangles(plan.recipe.batch, plan.spec.input, seed);
    Trainer trainer(plan, device, seed);
    const auto run = [&](int steps) {
        const auto start = Clock::now();
        for (int step = 0; step < steps; ++step) {
            trainer.step(batch, 0);
        }
        trainer.takeLosses();
        return std::chrono::duration<double>(Clock::now() - start).count() / steps;
    };
    run(1);
    const double seconds = run(static_cast<int>(std::clamp(3 / run(1), 1.0, 500.0)));
    std::printf("  %s, default network, %d×%d, batch %d: %.1f ms a step, %.1f images/s\n",
                describe(device).c_str(), plan.spec.input.width, plan.spec.input.height, batch.count(),
                1000 * seconds, batch.count() / seconds);
}

/// Rounding moves a few edges by a pixel, and so a few boxes.
bool checkScenes(const Device& device) {
    std::puts("generated scenes");
    constexpr int count = 32;
    constexpr int side = 128;
    const Batch reference = synthetic::SceneGenerator().generate(seed, 0, count, side);
    const Batch scenes = synthetic::SceneGenerator(device.gpu).generate(seed, 0, count, side);
    double alike = 0;
    for (int image = 0; image < count; ++image) {
        alike += scenes.objects[image] == reference.objects[image] ? 1 : 0;
    }
    const bool pixelsAgree =
        report("error of the pixels", relativeError(scenes.pixels, reference.pixels), 0, 0.01);
    return report("share of scenes with the same labels", alike / count, 0.9, 1) && pixelsAgree;
}

bool check(const FamilyInfo& family, const Device& device) {
    std::printf("%s\n", family.name.c_str());
    const ModelPlan plan = smallPlanForRectangles(family.name);
    bool passed = checkOneStep(plan, device);
    if (device.isGpu() && device.precision != Precision::Float32) {
        passed &= checkOneStep(plan, {.gpu = device.gpu});
    }
    if (family.prefersBackbone) {
        std::puts("  on a ResNet-18 with random weights:");
        passed &= checkOneStep(smallPlanForRectangles(family.name, BackboneKind::ResNet18), device);
        timeSteps(planForRectangles({.family = family.name, .backbone = BackboneKind::ResNet18}), device);
        std::puts("  on its own backbone:");
    }
    const double reference = lossLeftAfterTraining(plan, Device{});
    const double left = lossLeftAfterTraining(plan, device);
    passed &= report("loss left, less the reference's", left - reference, -0.15, 0.15);
    timeSteps(planForRectangles({.family = family.name}), device);
    return passed;
}

} // namespace

int main(int argc, char** argv) {
    keepFreedMemory();
    // It takes minutes, and a log should show how far it came.
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    try {
        const Device device = selectDevice(argc > 1 ? argv[1] : "cuda");
        std::printf("%s %s against cpu fp32\n", describe(device).c_str(), device.gpuName.c_str());
        std::vector<FamilyInfo> chosen;
        for (int index = 2; index < argc; ++index) {
            chosen.push_back(familyNamed(argv[index]));
        }
        int passed = 0;
        int failed = 0;
        for (const FamilyInfo& family : chosen.empty() ? families() : chosen) {
            ++(check(family, device) ? passed : failed);
        }
        if (device.isGpu()) {
            ++(checkScenes(device) ? passed : failed);
        }
        std::printf("%d passed, %d failed\n", passed, failed);
        return failed == 0 ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\nUsage: boxwright-engine-check [auto|cpu|cuda[:N]] [FAMILY...]\n",
                     error.what());
        return 1;
    }
}
