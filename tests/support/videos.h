#pragma once

#include "tests/support/files.h"

#include <QFile>
#include <QProcess>

#include <stdexcept>

// Videos are made and checked with FFmpeg's own programs, so that no test relies on Boxwright's writer.

namespace boxwright::test {

/// A program's standard output. Throws if it fails.
inline QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(120'000) || process.exitCode() != 0) {
        throw std::runtime_error((program + ": " + process.readAllStandardError()).toStdString());
    }
    return process.readAllStandardOutput();
}

/// `ffmpeg ARGUMENTS OUTPUT`. Returns the output's path.
inline QString ffmpeg(const QString& arguments, const QString& output) {
    outputOf("ffmpeg", QProcess::splitCommand("-v error -nostdin -y " + arguments) << output);
    return output;
}

/// Arguments for an input of 25 frames a second, which differ from each other.
inline QString movingPattern(int frames, const QString& size = "96x64") {
    return QString("-f lavfi -i testsrc2=s=%1:r=25,trim=end_frame=%2 ").arg(size).arg(frames);
}

/// Such as "packet=pos", for the video stream.
inline std::vector<double> probe(const QString& video, const QString& entries) {
    std::vector<double> numbers;
    for (const QByteArray& line : outputOf("ffprobe", {"-v", "quiet", "-select_streams", "v", "-show_entries",
                                                       entries, "-of", "default=nw=1:nk=1", video})
                                      .trimmed()
                                      .split('\n')) {
        numbers.push_back(line.toDouble());
    }
    return numbers;
}

/// Zeroes the start of a packet of an H.264 MP4 file, so that the decoder rejects it.
inline void damagePacket(const QString& video, int packet) {
    const auto offset = static_cast<qint64>(probe(video, "packet=pos").at(packet));
    if (QFile file(video);
        !file.open(QIODevice::ReadWrite) || !file.seek(offset) || file.write(QByteArray(12, 0)) < 0) {
        throw std::runtime_error("cannot change the video");
    }
}

} // namespace boxwright::test
