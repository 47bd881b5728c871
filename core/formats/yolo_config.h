#pragma once

#include "core/formats/dataset.h"

#include <QStringList>

#include <expected>
#include <map>

namespace boxwright::formats {

/// What a data.yaml, or a plain list of class names, says.
struct YoloConfig {
    struct Part {
        Split split = Split::Train;
        /// As the file gives it.
        QString entry;
        int line = 0;
        /// The folder of images or the list file that the entry means; empty when there is none.
        QString path;
    };

    QString file;
    /// By class number. Empty when the file is about something else.
    std::map<int, QString> names;
    /// Train before val before test.
    std::vector<Part> parts;
    bool hasKeypoints = false;
};

bool isYamlFile(const QString& path);
/// By its name: a YAML file, classes.txt, obj.names or the like.
bool mayBeYoloConfig(const QString& path);
/// Takes only the keys that describe data; `download` is never looked at.
std::expected<YoloConfig, Problem> readYoloConfig(const QString& file);

} // namespace boxwright::formats
