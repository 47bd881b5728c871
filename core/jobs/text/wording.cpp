#include "core/jobs/text/wording.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>

#include <cmath>

namespace boxwright {
namespace {

struct Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
};

QString argument(const Error& error, std::size_t index) {
    return index < error.arguments().size() ? QString::fromStdString(error.arguments()[index]) : QString();
}

/// Quoted, so that the command can be pasted whatever the file's name.
QString shellWord(QString text) {
    return '\'' + text.replace('\'', R"('\'')") + '\'';
}

std::optional<QString> faultOfModelFile(const Error& error) {
    const QString second = argument(error, 1);
    switch (error.code()) {
    case ErrorCode::NotSafetensors:
        return Wording::tr("The file is damaged, or is not a safetensors file.");
    case ErrorCode::NotOurModel:
        return Wording::tr("The file holds weights, but is not a Boxwright model.");
    case ErrorCode::ModelCutShort:
        return Wording::tr("The model file is cut short. Copy or download it again.");
    case ErrorCode::ModelWeights:
        return Wording::tr(
                   "The model's weights \"%1\" are missing or damaged, or have another shape or type.")
            .arg(second);
    case ErrorCode::ModelValue:
        return Wording::tr("The model file has an unusable value (%1).").arg(second);
    case ErrorCode::NoTrainingState:
        return Wording::tr("The file has no training state to resume from.");
    case ErrorCode::ModelBroken:
        return Wording::tr("The file is damaged, or is not a model that Boxwright can use (%1).").arg(second);
    case ErrorCode::NoStart:
        return Wording::tr("The file is neither a Boxwright model nor a ResNet-18.");
    case ErrorCode::NotSegmenter:
        return Wording::tr("The file does not hold the weights of SAM 2.1 tiny.");
    case ErrorCode::PyTorchFile:
        return Wording::tr("A PyTorch file can run code when it is read, so Boxwright does not open one. "
                           "Export it to ONNX, and use that file: %1")
            .arg("yolo export format=onnx model=" + shellWord(QDir::toNativeSeparators(argument(error, 0))));
    case ErrorCode::OnnxBroken:
        return second.isEmpty() ? Wording::tr("The file is damaged, or is not an ONNX model.")
                                : Wording::tr("ONNX Runtime cannot run the model: %1").arg(second);
    case ErrorCode::OnnxLayout:
        return Wording::tr("The model is no box detector in a layout that Boxwright knows (YOLOv5, YOLOv8, "
                           "YOLO11 or end-to-end). It takes %1, and gives %2.")
            .arg(second, argument(error, 2));
    case ErrorCode::OnnxOutsideFile:
        return Wording::tr("The model asks for \"%1\", which lies outside its own folder.").arg(second);
    case ErrorCode::OnnxCustomCode:
        return Wording::tr("The model holds compiled code (%1), which Boxwright does not run.").arg(second);
    case ErrorCode::OnnxTooLarge:
        return Wording::tr("The model is larger than the 2 GB that an ONNX file can hold.");
    case ErrorCode::ModelTooNew:
        return Wording::tr("The model was made by a newer version of Boxwright. Update to use it.");
    default:
        return std::nullopt;
    }
}

/// What is wrong with the file that the error names first, if it names one.
std::optional<QString> faultOfFile(const Error& error) {
    const QString second = argument(error, 1);
    switch (error.code()) {
    case ErrorCode::FileMissing:
        return Wording::tr("The file does not exist.");
    case ErrorCode::FileUnreadable:
        return Wording::tr("Cannot read the file: %1.").arg(second);
    case ErrorCode::FileUnwritable:
        return Wording::tr("Cannot write the file: %1.").arg(second);
    case ErrorCode::ImageBroken:
        return Wording::tr(
            "The file is damaged, or is not a JPEG, PNG, WebP, BMP, TIFF, HEIC or AVIF image.");
    case ErrorCode::ImageTooLarge:
        return Wording::tr("The image has more than %1 megapixels.").arg(second);
    case ErrorCode::ImageResized:
        return Wording::tr("The image is now %1, but was labelled at %2.").arg(second, argument(error, 2));
    case ErrorCode::VideoBroken:
        return Wording::tr("The file is damaged, or is not a video that FFmpeg can read.");
    case ErrorCode::FolderMissing:
        return Wording::tr(
            "This folder of images is gone or empty. Bring it back and resume the run, or remove its "
            "images from the project.");
    default:
        return faultOfModelFile(error);
    }
}

} // namespace

QString describe(const Error& error) {
    const QString first = argument(error, 0);
    switch (error.code()) {
    case ErrorCode::NoReadableImage:
        return Wording::tr("None of the training images can be read.");
    case ErrorCode::UnknownModel:
        return Wording::tr("There is no model named \"%1\". The models are: %2.")
            .arg(first, argument(error, 1));
    case ErrorCode::UnknownSetting:
        return Wording::tr("\"%1\" is not a setting of %2.").arg(first, argument(error, 1));
    case ErrorCode::SettingRange:
        return Wording::tr("\"%1\" must be from %2 to %3.")
            .arg(first, argument(error, 1), argument(error, 2));
    case ErrorCode::NoBuiltinWeights:
        return Wording::tr("%1 has no built-in weights.").arg(first);
    case ErrorCode::NoBackbone:
        return Wording::tr(
                   "%1 cannot use a pretrained backbone. Start it from scratch, or from a run of its own.")
            .arg(first);
    case ErrorCode::UnknownDevice:
        return Wording::tr("There is no device named \"%1\". Use auto, cpu, cuda or cuda:N.").arg(first);
    case ErrorCode::NoCudaBuild:
        return Wording::tr(
            "Cannot use a GPU: this Boxwright was built without CUDA. Use the CPU, or the cuda "
            "environment on a machine with an NVIDIA GPU.");
    case ErrorCode::NoGpu:
        return Wording::tr("Cannot use %1: no such GPU was found. Check the NVIDIA driver, or use the CPU.")
            .arg(first);
    case ErrorCode::OutOfMemory:
        return Wording::tr("There is not enough memory. Try a smaller model, input size or batch.");
    default:
        return describe(problemFrom(error));
    }
}

QString describeCurrentException() {
    try {
        throw;
    } catch (const Failure& failure) {
        return QString::fromUtf8(failure.what());
    } catch (const Error& error) {
        return describe(error);
    } catch (const std::bad_alloc&) {
        return describe(Error(ErrorCode::OutOfMemory));
    } catch (const std::exception& error) {
        // LibTorch follows its message with a long backtrace.
        return Wording::tr("Something unexpected went wrong: %1")
            .arg(QString::fromUtf8(error.what()).section('\n', 0, 0));
    } catch (...) {
        return Wording::tr("Something unexpected went wrong.");
    }
}

Problem problemFrom(const Error& error) {
    return {.file = argument(error, 0),
            .message = faultOfFile(error).value_or(QString::fromUtf8(error.what()))};
}

QString describe(const Device& device) {
    return Wording::tr("%1, %2", "a device and the reason for it").arg(shortName(device), reasonFor(device));
}

QString shortName(const Device& device) {
    return Wording::tr("%1 in %2", "a device and its precision")
        .arg(device.isGpu() ? QString::fromStdString(device.gpuName + " (" + device.name() + ')')
                            : Wording::tr("CPU"),
             device.precision == Precision::BFloat16 ? "bfloat16" : "float32");
}

QString reasonFor(const Device& device) {
    switch (device.reason) {
    case Device::Reason::GpuFound:
        return Wording::tr("because a GPU was found");
    case Device::Reason::NoGpuFound:
        return Wording::tr("because no CUDA GPU was found");
    case Device::Reason::GpuUnusable:
        return Wording::tr("because the GPU cannot be used (%1)")
            .arg(QString::fromStdString(device.gpuFault));
    case Device::Reason::NoCudaBuild:
        return Wording::tr("because this build has no CUDA");
    case Device::Reason::Requested:
        break;
    }
    return Wording::tr("as requested");
}

QString describe(ImageState state) {
    const std::array texts{Wording::tr("Unlabelled"), Wording::tr("In progress"), Wording::tr("Done")};
    return texts.at(static_cast<std::size_t>(state));
}

QString describe(LabelOrigin origin) {
    const std::array texts{Wording::tr("Drawn"), Wording::tr("Imported"), Wording::tr("From a model")};
    return texts.at(static_cast<std::size_t>(origin));
}

QString describe(std::optional<Split> split) {
    return split ? QString::fromUtf8(splitName(*split)) : Wording::tr("no split yet");
}

QString describe(RunStatus status) {
    const std::array texts{Wording::tr("running"), Wording::tr("finished"), Wording::tr("stopped"),
                           Wording::tr("failed"), Wording::tr("interrupted")};
    return texts.at(static_cast<std::size_t>(status));
}

QString imagesAndBoxes(int images, int boxes) {
    const QString ofImages = Wording::tr("%Ln image(s)", nullptr, images);
    return boxes == 0 ? ofImages
                      : Wording::tr("%1 with %2").arg(ofImages, Wording::tr("%Ln box(es)", nullptr, boxes));
}

QString decimals(double value, int places) {
    return QLocale().toString(value, 'f', places);
}

QString captionOf(const QString& className, double score) {
    return className + ' ' + decimals(score, 2);
}

QString scoreText(std::optional<double> score) {
    return score && *score >= 0 ? decimals(*score, 3) : QString("–");
}

QString clockTime(double seconds) {
    const long long whole = std::llround(std::max(0.0, seconds));
    return whole < 3600 ? QString::asprintf("%lld:%02lld", whole / 60, whole % 60)
                        : QString::asprintf("%lld:%02lld:%02lld", whole / 3600, whole / 60 % 60, whole % 60);
}

} // namespace boxwright
