#pragma once

#include "core/formats/common/source.h"

#include <QStringList>

#include <expected>
#include <map>

namespace boxwright::formats {

/// What a data.yaml, Darknet's .data, Label Studio's notes.json or a plain list of class names says.
struct YoloConfig {
    /// A description is a YAML or a .data file.
    enum class Kind { List, Notes, Description };

    struct Part {
        Split split = Split::Train;
        /// As the file gives it.
        QString entry;
        int line = 0;
        /// The folder of images or the list file that the entry means; empty when there is none.
        QString path;
    };

    QString file;
    Kind kind = Kind::List;
    /// By class number. Empty when the file is about something else.
    std::map<int, QString> names;
    /// The file that a .data file takes its names from.
    QString namesFile;
    /// The other reading of a list whose blank lines may be mere spacing: without them. Otherwise empty.
    std::map<int, QString> denseNames;
    /// The folder that `path:` names, if it exists.
    QString top;
    /// Train before val before test.
    std::vector<Part> parts;
    bool hasKeypoints = false;
    /// Names that are given twice.
    std::vector<Problem> problems;
};

bool isYamlFile(const QString& path);
/// By its name: a YAML or a .data file.
bool mayListParts(const QString& path);
/// By its name: one of those, classes.txt, obj.names or the like.
bool mayBeYoloConfig(const QString& path);
/// Takes only the keys that describe data; `download` is never looked at.
std::expected<YoloConfig, Problem> readYoloConfig(const QString& file, Reach reach = Reach::Around);

} // namespace boxwright::formats
