#pragma once

#include "core/formats/registry.h"

namespace boxwright {

/// An import's account of its files, and of the images that it adds or changes.
struct ImportCounts {
    FileCounts files;
    int skippedPages = 0;
    /// Done, with boxes.
    int labelled = 0;
    /// Done, without boxes.
    int empty = 0;
    /// Some of their labels were not understood.
    int inProgress = 0;
    int unlabelled = 0;
    /// Images that stay unlabelled only because nobody has confirmed them empty, known ones too.
    int presumedEmpty = 0;
    /// Images whose split the files, the user or the project gave, and those for which one is made.
    int splitsRead = 0;
    int splitsMade = 0;

    void addFilesOf(const ReadResult& source);
    /// `boxes` are those that are not left out by their class.
    void addImage(bool isLabelled, bool isIncomplete, int boxes, bool hasSplit);

    bool operator==(const ImportCounts&) const = default;
};

/// A sentence each for the images, the splits and the files. None if no file was read, as for a video.
QStringList describe(const ImportCounts& counts);

} // namespace boxwright
