#pragma once

#include "core/formats/common/dataset_builder.h"

namespace boxwright::formats {

/// The labels of one file, which may be codes such as "3" or "/m/01yrx" whose names stand in another file.
class ClassCodes {
public:
    /// Appends the row to the record. Its class index is provisional until handOver().
    void addRow(LabelRecord& record, const QString& label, LabelRow row);
    [[nodiscard]] bool contains(const QString& label) const { return indices_.contains(label); }

    /// Gives the rows their classes, and the records to the builder. Codes are named by `numberedNames`, or
    /// else by a table of classes or a classes.txt near the label file. `countsFromZero` is for formats that
    /// define their class numbers so.
    void handOver(std::vector<LabelRecord> records, const Source& source, DatasetBuilder& builder,
                  bool countsFromZero = false, const QStringList& numberedNames = {}) const;

private:
    QStringList labels_;
    QHash<QString, int> indices_;
};

} // namespace boxwright::formats
