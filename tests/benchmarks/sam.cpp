// Runs SAM on an image, for sam.py to compare. It writes the input, the embedding and each prompt's masks
// into a folder as raw numbers, and prints the median milliseconds of an encoding and of a prompt.
//
// Usage: boxwright-sam WEIGHTS IMAGE FOLDER

#include "core/engine/sam/sam.h"

#include "core/imaging/decoder.h"
#include "core/jobs/files.h"
#include "core/jobs/job.h"
#include "core/jobs/process_setup.h"
#include "core/segmenting/outliner.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <iostream>

using namespace boxwright;

namespace {

double medianMilliseconds(const std::function<void()>& work) {
    std::array<double, 5> times{};
    for (double& time : times) {
        QElapsedTimer timer;
        timer.start();
        work();
        time = std::chrono::duration<double, std::milli>(timer.durationElapsed()).count();
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void run(const QString& weights, const QString& file, const QString& folder) {
    const auto save = [&](const QString& name, const auto& values) {
        saveFile(folder + '/' + name, std::as_bytes(std::span(values)));
    };
    const std::unique_ptr<Segmenter> sam = loadSam(toPath(weights), selectDevice("auto"));
    const Image picture = decodeImage(toPath(file)).image;
    const Image input = inputOf(picture, Box::covering(picture.size));
    save("input", input.pixels);
    Embedding embedding;
    std::cout << medianMilliseconds([&] { embedding = sam->encode(input, {}); }) << ' ';
    save("embedding", embedding.values);

    const std::map<QString, Prompt> prompts{{"click", {.clicks = {{{256, 200}}}}},
                                            {"clicks", {.clicks = {{{256, 200}}, {{100, 400}, false}}}},
                                            {"box", {Box{120, 100, 380, 330}, {{{256, 200}}}}}};
    for (const auto& [name, prompt] : prompts) {
        std::vector<float> values;
        for (const Mask& mask : sam->decode(embedding, prompt)) {
            values.append_range(mask.logits);
            values.push_back(static_cast<float>(mask.quality));
        }
        save(name, values);
    }
    std::cout << medianMilliseconds([&] { std::ignore = sam->decode(embedding, prompts.at("click")); })
              << '\n';
}

} // namespace

int main(int argc, char** argv) {
    setUpProcess();
    const QCoreApplication application(argc, argv);
    setUpApplication();
    const QStringList arguments = QCoreApplication::arguments();
    const std::optional<QString> error = arguments.size() == 4
                                             ? attempt([&] { run(arguments[1], arguments[2], arguments[3]); })
                                             : QString("Usage: boxwright-sam WEIGHTS IMAGE FOLDER");
    std::cerr << (error ? error->toStdString() + '\n' : "");
    return error ? 1 : 0;
}
