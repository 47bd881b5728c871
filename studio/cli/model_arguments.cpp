#include "core/engine/families.h"
#include "core/inference/onnx_metadata.h"
#include "core/jobs/text/model_wording.h"
#include "studio/cli/commands.h"
#include "studio/cli/subcommands.h"

namespace boxwright::cli {
namespace {

template <class Options>
void addThresholds(CLI::App& app, Options& options) {
    app.add_option("--confidence", options.confidence,
                   Text::tr("Drop boxes that score this or less").toStdString())
        ->check(within(0, 1));
    app.add_option("--iou", options.iou,
                   Text::tr("NMS drops a box whose IoU with a better one is this or more").toStdString())
        ->check(within(0.01, 1));
    app.add_flag("--class-blind", options.classBlind,
                 Text::tr("Let NMS suppress across classes").toStdString());
}

void addModelOptions(CLI::App& app, TrainOptions& options) {
    std::vector<std::string> names;
    for (const FamilyInfo& family : families()) {
        names.push_back(family.name);
        for (const SettingInfo& setting : family.settings) {
            if (app.get_option_no_throw("--" + setting.name) == nullptr) {
                app.add_option_function<double>(
                    "--" + setting.name,
                    [&options, name = setting.name](double value) { options.settings[name] = value; },
                    explainSetting(setting.name).explanation.toStdString());
            }
        }
    }
    addText(app, "--model", options.model, Text::tr("Default: %1").arg(names.front()).toStdString())
        ->check(CLI::IsMember(names));
    addText(app, "--pretrained", options.pretrained,
            Text::tr("Start from builtin, resnet18, a hub id, a .safetensors file, a run's number, or none")
                .toStdString());
    app.add_option("--size", options.size, Text::tr("The input's longer side in pixels").toStdString())
        ->check(within(minInputSize, maxInputSize));
    app.add_flag(
        "--tiles,!--no-tiles", options.tiles,
        Text::tr("Work at full resolution in tiles of that size, or never (default: when objects are tiny)")
            .toStdString());
    addThresholds(app, options);
}

void addRecipeOptions(CLI::App& app, TrainOptions& options) {
    app.add_option("--batch", options.batch, Text::tr("Images a step").toStdString())->check(within(1, 1024));
    app.add_option("--rate", options.learningRate, Text::tr("The peak learning rate").toStdString())
        ->check(within(1e-9, 1e9));
    app.add_option("--seed", options.seed,
                   Text::tr("Decides the first weights, the order and the augmentation").toStdString());
    app.add_flag("--flip,!--no-flip", options.flipLeftRight,
                 Text::tr("Mirror training images, or never").toStdString());
    app.add_flag("--flip-vertical", options.flipUpDown,
                 Text::tr("Also turn them upside down, for views from above").toStdString());
    app.add_flag("!--no-colour", options.colour,
                 Text::tr("Leave their brightness and saturation alone").toStdString());
    app.add_flag("!--no-geometry", options.geometry,
                 Text::tr("Do not scale, shift or join them").toStdString());
}

} // namespace

Command declareTrain(CLI::App& app) {
    const auto options = std::make_shared<TrainOptions>();
    addModelOptions(app, *options);
    addRecipeOptions(app, *options);
    // A resumed run keeps its own choices of all the above.
    const std::vector<CLI::Option*> recorded =
        app.get_options([&](const CLI::Option* option) { return option != app.get_help_ptr(); });
    CLI::Option* resume =
        addRun(app, "--resume", options->resume,
               Text::tr("Go on with a run; --epochs or --minutes sets its new total").toStdString());
    for (CLI::Option* option : recorded) {
        resume->excludes(option);
    }
    addProject(app, options->project);
    CLI::Option* epochs = app.add_option_function<int>(
        "--epochs", [=](int count) { options->budget = {Budget::Unit::Epochs, static_cast<double>(count)}; },
        Text::tr("Train for so many epochs").toStdString());
    epochs->check(within(1, 1e6));
    app.add_option_function<double>(
           "--minutes", [=](double minutes) { options->budget = {Budget::Unit::Minutes, minutes}; },
           Text::tr("Train for so long (default: 5)").toStdString())
        ->check(within(0.001, 1e6))
        ->excludes(epochs);
    addDevice(app, options->device);
    app.add_option_function<std::string>(
           "--precision",
           [=](const std::string& name) {
               options->precision = name == "bf16" ? Precision::BFloat16 : Precision::Float32;
           },
           Text::tr("Default: the fastest that the device has").toStdString())
        ->check(CLI::IsMember({"fp32", "bf16"}));
    return [=](Console& console) { return trainCommand(*options, console); };
}

Command declareDetect(CLI::App& app) {
    const auto options = std::make_shared<DetectOptions>();
    const auto saving = std::make_shared<SaveDetectionsOptions>();
    addText(app, "MODEL", options->model,
            Text::tr("A .safetensors model, or a project for its current one").toStdString())
        ->required();
    app.add_option_function<std::vector<std::string>>(
           "INPUT",
           [=](const std::vector<std::string>& inputs) {
               std::ranges::transform(inputs, std::back_inserter(options->inputs), &QString::fromStdString);
           },
           Text::tr("Images, videos and folders").toStdString())
        ->required();
    addThresholds(app, *options);
    CLI::Option* out = addText(app, "--out", saving->folder,
                               Text::tr("Also save the results into this folder").toStdString());
    static const std::map<std::string, DetectionOutput> outputs{{"json", DetectionOutput::Json},
                                                                {"csv", DetectionOutput::Csv},
                                                                {"yolo", DetectionOutput::Yolo},
                                                                {"annotated", DetectionOutput::Annotated}};
    app.add_option_function<std::vector<std::string>>(
           "--save",
           [=](const std::vector<std::string>& names) {
               saving->outputs.clear();
               for (const std::string& name : names) {
                   saving->outputs.insert(outputs.at(name));
               }
           },
           Text::tr("Which results, with commas between (default: all)").toStdString())
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember(outputs))
        ->needs(out);
    addDevice(app, options->device);
    addTighten(app, options->tighten);
    return [=](Console& console) { return detectCommand(*options, *saving, console); };
}

Command declareAddModel(CLI::App& app) {
    const auto options = std::make_shared<AddModelOptions>();
    addProject(app, options->project);
    addText(app, "FILE", options->file, Text::tr("An .onnx or a .safetensors file").toStdString())
        ->required();
    addText(app, "--name", options->name, Text::tr("Default: the file's name").toStdString());
    addClassNames(app, options->classNames,
                  Text::tr("Give a class of the model a name in the project, or with no TO leave it out")
                      .toStdString());
    app.add_flag("--pin", options->pins, Text::tr("Make it the current model").toStdString());
    return [=](Console& console) { return addModelCommand(*options, console); };
}

Command declareExportModel(CLI::App& app) {
    const auto options = std::make_shared<ExportModelOptions>();
    addProject(app, options->project);
    addText(app, "FILE", options->file, Text::tr("An .onnx or a .safetensors file").toStdString())
        ->required();
    addRun(app, "--run", options->run, Text::tr("Default: the current model").toStdString());
    app.add_option_function<std::string>(
        "--size",
        [=](const std::string& text) {
            const QStringList sides = QString::fromStdString(text).toLower().split('x');
            const auto isValid = [](const QString& side) {
                return side.toInt() >= minInputSize && side.toInt() <= maxOnnxSide;
            };
            if (sides.size() > 2 || !std::ranges::all_of(sides, isValid)) {
                throw CLI::ValidationError(
                    "--size", Text::tr("%1 is not a side or WxH, with sides from %2 to %3")
                                  .arg(QString::fromStdString(text), QString::number(minInputSize),
                                       QString::number(maxOnnxSide))
                                  .toStdString());
            }
            if (sides.size() == 1) {
                options->size = sides[0].toInt();
            } else {
                options->shape = Size{sides[0].toInt(), sides[1].toInt()};
            }
        },
        Text::tr("The ONNX model's input as WxH, or its longer side (default: the model's own)")
            .toStdString());
    app.add_flag("--dynamic-batch", options->dynamicBatch,
                 Text::tr("Take any number of images at once").toStdString());
    app.add_flag("--nms", options->nms, Text::tr("Choose the final boxes inside the model").toStdString());
    app.add_flag("--int8", options->int8,
                 Text::tr("8-bit weights and activations, calibrated on the project's images").toStdString());
    app.add_flag("!--no-compare", options->compares,
                 Text::tr("Do not score and time the file beside the original").toStdString());
    return [=](Console& console) { return exportModelCommand(*options, console); };
}

} // namespace boxwright::cli
