#include "core/engine/trainer.h"

#include "core/base/random.h"
#include "core/engine/family.h"
#include "core/engine/files/model_file.h"
#include "core/engine/files/pretrained.h"
#include "core/engine/optim/model_ema.h"
#include "core/engine/optim/optimizer.h"

#include <ATen/CPUGeneratorImpl.h>

#include <charconv>
#include <numeric>

namespace boxwright {
namespace {

constexpr const char* stepsKey = "steps";
constexpr const char* callerKey = "progress";

/// Always a CPU generator, so that a seed means the same on every device.
at::Generator generatorFor(std::initializer_list<std::uint64_t> key) {
    return at::detail::createCPUGenerator(Random(key).next());
}

std::shared_ptr<Model> newModel(const ModelPlan& plan, const Device& device, std::uint64_t seed) {
    std::shared_ptr<Model> model = buildModel(plan.spec);
    at::Generator random = generatorFor({seed});
    model->forEachLayer([&](Layer& layer) { layer.initialize(random); });
    if (!plan.pretrained.empty()) {
        ModelSpec asNamedThen = plan.spec;
        for (const auto& [classIndex, name] : plan.formerNames) {
            asNamedThen.classNames.at(classIndex) = name;
        }
        loadPretrained(*model, asNamedThen, plan.pretrained);
    }
    model->to(torchDevice(device));
    return model;
}

} // namespace

double StepLosses::total() const {
    return std::accumulate(components.begin(), components.end(), 0.0);
}

std::vector<double> meanComponents(const std::vector<StepLosses>& steps) {
    std::vector<double> mean(steps.back().components.size());
    for (const StepLosses& step : steps) {
        for (std::size_t index = 0; index < mean.size(); ++index) {
            mean[index] += step.components[index] / static_cast<double>(steps.size());
        }
    }
    return mean;
}

struct Trainer::State {
    ModelPlan plan;
    Device device;
    std::uint64_t seed = 0;
    std::shared_ptr<Model> model = newModel(plan, device, seed);
    Optimizer optimizer{*model, plan, computeType(device)};
    std::optional<ModelEma> average =
        plan.recipe.averageWeights ? std::optional(ModelEma(weightsOf(*model))) : std::nullopt;
    std::int64_t steps = 0;
    double rateScale = 1;
    std::vector<std::pair<StepLosses, Tensor>> pendingLosses;

    /// Leaves the batch's gradients in the parameters and returns the loss components.
    Tensor backpropagate(const Batch& batch) {
        model->zero_grad();
        const at::Generator random = generatorFor({seed, static_cast<std::uint64_t>(steps)});
        const Tensor losses = model->loss(model->forward(inputTensor(batch, device), random), batch);
        losses.sum().backward();
        return losses.detach();
    }

    [[nodiscard]] NamedTensors detectingWeights() const {
        return average ? average->weights() : weightsOf(*model);
    }

    [[nodiscard]] ModelHeader header() const { return {plan.spec, weightsIdOf(detectingWeights())}; }

    [[nodiscard]] NamedTensors checkpointTensors() const {
        NamedTensors tensors = detectingWeights();
        if (average) {
            insertPrefixed(tensors, "latest.", weightsOf(*model));
        }
        insertPrefixed(tensors, "optimizer.", optimizer.state());
        return tensors;
    }
};

Trainer::Trainer(const ModelPlan& plan, const Device& device, std::uint64_t seed)
    : state_(reportingOutOfMemory([&] { return std::make_unique<State>(plan, device, seed); })) {
    // Input shapes repeat, so it pays to let cuDNN try its algorithms once.
    at::globalContext().setBenchmarkCuDNN(true);
    // Whoever asks for full precision should not get TF32's ten bits.
    at::globalContext().setAllowTF32CuDNN(false);
}

Trainer::~Trainer() = default;

void Trainer::step(const Batch& batch, double progress) {
    State& state = *state_;
    reportingOutOfMemory([&] {
        const double factor = state.rateScale * state.plan.recipe.rateFactor(state.steps, progress);
        const Tensor losses = state.backpropagate(batch);
        state.optimizer.step(factor);
        if (state.average) {
            state.average->update(state.steps);
        }
        state.pendingLosses.emplace_back(
            StepLosses{.step = state.steps, .learningRate = state.plan.recipe.learningRate * factor}, losses);
        ++state.steps;
    });
}

std::vector<StepLosses> Trainer::takeLosses() {
    std::vector<StepLosses> taken;
    for (auto& [losses, components] : std::exchange(state_->pendingLosses, {})) {
        losses.components = numbersOf<double>(components);
        taken.push_back(std::move(losses));
    }
    return taken;
}

std::int64_t Trainer::steps() const {
    return state_->steps;
}

void Trainer::scaleRate(double factor) {
    state_->rateScale = factor;
}

bool Trainer::weightsAreFinite() const {
    return std::ranges::all_of(weightsOf(*state_->model), [](const auto& weight) {
        return std::isfinite(weight.second.detach().sum().template item<double>());
    });
}

std::pair<std::vector<double>, std::vector<float>> Trainer::probe(const Batch& batch) {
    const Tensor losses = state_->backpropagate(batch);
    std::vector<Tensor> gradients = gradientsOf(state_->model->parameters());
    std::erase_if(gradients, [](const Tensor& gradient) { return !gradient.defined(); });
    for (Tensor& gradient : gradients) {
        gradient = gradient.flatten();
    }
    return {numbersOf<double>(losses), numbersOf<float>(at::cat(gradients))};
}

Detector Trainer::detector() const {
    return reportingOutOfMemory([this] {
        const std::shared_ptr<Model> copy = buildModel(state_->plan.spec);
        const NamedTensors source = state_->detectingWeights();
        for (const auto& [name, tensor] : weightsOf(*copy)) {
            tensor.detach().copy_(source.at(name).detach());
        }
        return Detector(state_->header(), copy, state_->device);
    });
}

void Trainer::saveModel(const std::filesystem::path& path, WeightFormat format) const {
    writeSafetensors(path, state_->detectingWeights(), describeModel(state_->header()),
                     format == WeightFormat::Float16 ? at::kHalf : at::kFloat);
}

void Trainer::saveCheckpoint(const std::filesystem::path& path, const std::string& callerState) const {
    Metadata metadata = describeModel(state_->header());
    metadata[stepsKey] = std::to_string(state_->steps);
    metadata[callerKey] = callerState;
    writeSafetensors(path, state_->checkpointTensors(), metadata);
}

std::string Trainer::restoreCheckpoint(const std::filesystem::path& path) {
    SafetensorsReader file(path);
    Metadata metadata = file.metadata();
    const std::string& steps = metadata[stepsKey];
    if (std::from_chars(steps.data(), steps.data() + steps.size(), state_->steps).ec != std::errc()) {
        throw file.fault(ErrorCode::NoTrainingState);
    }
    file.readInto(state_->checkpointTensors());
    state_->pendingLosses.clear();
    return metadata[callerKey];
}

} // namespace boxwright
