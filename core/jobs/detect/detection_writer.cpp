#include "core/jobs/detect/detection_writer.h"

#include "core/formats/common/file_search.h"
#include "core/imaging/annotation.h"
#include "core/imaging/decoder.h"
#include "core/jobs/detect/detection_tables.h"
#include "core/jobs/detect/output_stems.h"
#include "core/jobs/files.h"

#include <QCoreApplication>

namespace boxwright {
namespace {

void require(bool succeeded, const QFile& file) {
    if (!succeeded) {
        throw Error(ErrorCode::FileUnwritable,
                    {file.fileName().toStdString(), file.errorString().toStdString()});
    }
}

void create(QFile& file, const QString& path) {
    file.setFileName(path);
    require(file.open(QIODevice::NewOnly | QIODevice::Unbuffered), file);
}

/// Puts `ending` after the text, for the next call to write over. A full disk leaves the file as it was.
void append(QFile& file, const QByteArray& text, QByteArrayView ending = {}) {
    const qint64 start = file.pos();
    const QByteArray bytes = text + ending.toByteArray();
    if (file.write(bytes) != bytes.size()) {
        const auto restore = qScopeGuard([&] {
            if (file.resize(start) && file.seek(start) && start > 0) {
                file.write(ending.toByteArray());
            }
        });
        require(false, file);
    }
    require(file.seek(start + text.size()), file);
}

} // namespace

DetectionWriter::DetectionWriter(SaveDetectionsOptions options) : options_(std::move(options)) {
    for (const DetectionOutput output : options_.outputs) {
        if (QFileInfo::exists(pathOf(output))) {
            throw Failure(QCoreApplication::translate(
                              "SaveDetections", "%1 already exists. Remove it, or save into another folder.")
                              .arg(QDir::toNativeSeparators(pathOf(output))));
        }
    }
}

QString DetectionWriter::pathOf(DetectionOutput output) const {
    constexpr std::array names{"detections.json", "detections.csv", "labels", "annotated"};
    return QDir(options_.folder).filePath(names.at(static_cast<std::size_t>(output)));
}

void DetectionWriter::add(const DetectReport& report, const FrameResult& frameResult, Image* frame) {
    if (stems_.isEmpty()) {
        if (!frameResult.prediction) {
            waiting_.push_back(frameResult);
            return;
        }
        start(report);
        for (const FrameResult& unread : std::exchange(waiting_, {})) {
            write(report, unread, nullptr);
        }
    }
    write(report, frameResult, frame);
}

void DetectionWriter::start(const DetectReport& report) {
    stems_ = outputStems(report.files);
    makeFolder(options_.folder);
    for (const DetectionOutput output : options_.outputs) {
        const QString path = pathOf(output);
        switch (output) {
        case DetectionOutput::Json:
            create(json_, path);
            break;
        case DetectionOutput::Csv:
            create(csv_, path);
            append(csv_, csvHeader(report.model));
            break;
        case DetectionOutput::Yolo: {
            QByteArray classes;
            for (const std::string& name : report.model.classNames) {
                classes += QByteArray::fromStdString(name).simplified() + '\n';
            }
            saveFile(makeFolder(path).filePath("classes.txt"), classes);
            break;
        }
        case DetectionOutput::Annotated:
            // The marker keeps these pictures out of imports and rescans. The folder is new, so it hides none
            // of the user's own.
            writeNewFile(makeFolder(path).filePath(outputMarkerName), {});
            break;
        }
    }
}

void DetectionWriter::write(const DetectReport& report, const FrameResult& frameResult, Image* frame) {
    // A video may be given twice in a row.
    if (!frameResult.frame || !lastFrame_ || frameResult.frame->number <= *lastFrame_ ||
        frameResult.file != report.files.at(fileIndex_)) {
        finishVideo();
        fileIndex_ = report.files.indexOf(frameResult.file, fileIndex_ + 1);
        if (fileIndex_ < 0) {
            throw std::invalid_argument("the sightings are not in the order of the files");
        }
    }
    lastFrame_ = frameResult.frame.transform([](const FramePosition& position) { return position.number; });
    addToTables(frameResult, report.model);
    if (frameResult.prediction && options_.outputs.contains(DetectionOutput::Yolo)) {
        const QString stem = stemIn(DetectionOutput::Yolo);
        writeNewFile((lastFrame_ ? stemOfFrame(stem, *lastFrame_) : stem) + ".txt", toYoloRows(frameResult));
    }
    if (frameResult.prediction && wantsFrames()) {
        annotate(frameResult, report.model, frame);
    }
}

void DetectionWriter::addToTables(const FrameResult& frameResult, const ModelSpec& model) {
    if (json_.isOpen()) {
        append(json_, toJsonItem(frameResult, model, json_.pos() == 0), jsonListEnd);
    }
    if (csv_.isOpen()) {
        append(csv_, toCsvRow(frameResult, model));
    }
}

void DetectionWriter::annotate(const FrameResult& frameResult, const ModelSpec& model, Image* frame) {
    if (frame != nullptr) {
        if (!video_) {
            video_.emplace(toPath(stemIn(DetectionOutput::Annotated) + ".mp4"), frame->size);
        }
        drawDetections(*frame, *frameResult.prediction, model.classNames);
        video_->add(*frame, frameResult.frame->seconds);
    } else if (!frameResult.frame) {
        try {
            Image image = decodeImage(toPath(frameResult.file), std::nullopt, model.levels).image;
            requireSize(toPath(frameResult.file), image.size, frameResult.size);
            drawDetections(image, *frameResult.prediction, model.classNames);
            writeJpeg(toPath(stemIn(DetectionOutput::Annotated) + ".jpg"), image);
        } catch (const Error& error) {
            if (error.code() == ErrorCode::FileUnwritable || error.code() == ErrorCode::OutOfMemory) {
                throw;
            }
            problems_.push_back(problemFrom(error));
        }
    }
}

QString DetectionWriter::stemIn(DetectionOutput output) const {
    const QString path = QDir(pathOf(output)).filePath(stems_.at(fileIndex_));
    makeFolder(QFileInfo(path).path());
    return path;
}

void DetectionWriter::finishVideo() {
    if (video_) {
        video_->finish();
        video_.reset();
    }
}

std::vector<Problem> DetectionWriter::finish() {
    finishVideo();
    return problems_;
}

} // namespace boxwright
