#include "core/jobs/import/import_counts.h"

#include <QCoreApplication>

namespace boxwright {

void ImportCounts::addFilesOf(const ReadResult& source) {
    files.used += source.files.used;
    files.irrelevant += source.files.irrelevant;
    files.reported += source.files.reported;
    skippedPages += source.skippedPages;
}

void ImportCounts::addImage(bool isLabelled, bool isIncomplete, int boxes, bool hasSplit) {
    const bool isDone = isLabelled && !isIncomplete;
    if (isDone) {
        ++(boxes > 0 ? labelled : empty);
    } else {
        ++(isLabelled ? inProgress : unlabelled);
    }
    splitsRead += hasSplit ? 1 : 0;
    splitsMade += !hasSplit && isDone ? 1 : 0;
}

QStringList describe(const ImportCounts& counts) {
    QStringList sentences;
    if (counts.files.used == 0) {
        return sentences;
    }
    if (counts.labelled + counts.empty + counts.inProgress + counts.unlabelled > 0) {
        sentences << QCoreApplication::translate(
                         "ImportCounts", "Images: %L1 labelled, %L2 empty, %L3 in progress, %L4 unlabelled.")
                         .arg(counts.labelled)
                         .arg(counts.empty)
                         .arg(counts.inProgress)
                         .arg(counts.unlabelled);
    }
    if (counts.splitsRead + counts.splitsMade > 0) {
        sentences << QCoreApplication::translate("ImportCounts", "Splits: %L1 read, %L2 made.")
                         .arg(counts.splitsRead)
                         .arg(counts.splitsMade);
    }
    sentences << QCoreApplication::translate("ImportCounts", "Files: %L1 used, %L2 irrelevant, %L3 reported.")
                     .arg(counts.files.used)
                     .arg(counts.files.irrelevant)
                     .arg(counts.files.reported);
    return sentences;
}

} // namespace boxwright
