// Makes the built-in weights. Run it again with the same arguments to go on after an interruption.

#include "core/base/error.h"
#include "core/pretraining/pretraining.h"

#include <charconv>
#include <cstdio>

using namespace boxwright;

namespace {

constexpr const char* usage =
    "Usage: boxwright-pretrain nano|small SCENES FOLDER [auto|cpu|cuda[:N]] [SEED] [STARTING_WEIGHTS]";

std::int64_t wholeNumber(std::string_view text, std::int64_t min) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc() || end != text.end() || number < min) {
        throw std::runtime_error(std::string(text) + " is not a whole number from " + std::to_string(min) +
                                 " on");
    }
    return number;
}

/// The studio's wording needs Qt, which a GPU server may lack.
std::string describe(const Error& error) {
    const std::string first = error.arguments().empty() ? "" : error.arguments().front();
    switch (error.code()) {
    case ErrorCode::UnknownModel:
    case ErrorCode::NoBuiltinWeights:
        return "there are no built-in weights to make for " + first;
    case ErrorCode::UnknownDevice:
    case ErrorCode::NoGpu:
        return "there is no device " + first;
    case ErrorCode::NoCudaBuild:
        return "this build has no CUDA";
    case ErrorCode::OutOfMemory:
        return "memory ran out";
    case ErrorCode::FileUnreadable:
    case ErrorCode::FileUnwritable:
        return first + ": " + error.arguments().back();
    default:
        return first + " is not a whole checkpoint or model file";
    }
}

} // namespace

int main(int argc, char** argv) {
    if (argc < 4 || argc > 7) {
        std::fprintf(stderr, "%s\n", usage);
        return 2;
    }
    keepFreedMemory();
    useAllCores();
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    try {
        PretrainingOptions options;
        options.family = argv[1];
        options.scenes = wholeNumber(argv[2], 1);
        options.folder = argv[3];
        options.device = selectDevice(argc > 4 ? argv[4] : "auto");
        options.seed = argc > 5 ? wholeNumber(argv[5], 0) : 0;
        options.startingWeights = argc > 6 ? argv[6] : "";
        if (!options.device.isGpu()) {
            // A CPU gains no speed from a large batch, and learns more from more steps.
            options.batch = 32;
        }
        const std::vector<std::string> components = familyNamed(options.family).components;
        std::printf("%s on %s %s\n", options.family.c_str(), options.device.name().c_str(),
                    options.device.gpuName.c_str());
        pretrain(options, [&](const PretrainingProgress& progress) {
            std::printf("%9lld scenes, %6.0f a second, %2.0f%% waiting for them",
                        static_cast<long long>(progress.scenes), progress.scenesPerSecond,
                        100 * progress.shareSpentWaiting);
            for (std::size_t index = 0; index < components.size(); ++index) {
                std::printf(", %s %.3f", components[index].c_str(), progress.losses[index]);
            }
            std::puts("");
        });
        return 0;
    } catch (const Error& error) {
        std::fprintf(stderr, "Pretraining failed: %s.\n", describe(error).c_str());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "Pretraining failed: %s.\n", error.what());
    }
    return 1;
}
