#pragma once

#include <QByteArray>
#include <QString>
#include <QTemporaryDir>

#include <filesystem>

namespace boxwright::test {

/// A temporary folder to set up files in.
class Scratch {
public:
    [[nodiscard]] QString path(const QString& relative = {}) const;
    [[nodiscard]] std::filesystem::path filesystemPath(const QString& relative = {}) const;

    /// These make missing folders and return the full path.
    QString write(const QString& relative, const QByteArray& content);
    /// A grey image, in the format that its extension names.
    QString writeImage(const QString& relative, int width, int height);

private:
    QTemporaryDir folder_;
};

/// Throws when the file cannot be read.
QByteArray readFile(const QString& path);

/// A path inside the folder that BOXWRIGHT_TEST_DATA names.
QString realData(const QString& relative);

} // namespace boxwright::test

#define SKIP_WITHOUT_REAL_DATA()                                                                             \
    if (qEnvironmentVariableIsEmpty("BOXWRIGHT_TEST_DATA")) {                                                \
        QSKIP("BOXWRIGHT_TEST_DATA is not set");                                                             \
    }
