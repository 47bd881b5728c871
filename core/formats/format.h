#pragma once

#include "core/formats/common/dataset_builder.h"
#include "core/formats/common/export_folder.h"
#include "core/formats/common/source.h"

// What each label format gives to the table in registry.cpp.
//
// `holds…` says whether the source's files look like the format; it is quick and throws nothing.
// `read…` hands its records to the builder, and reports a bad file there instead of throwing.
// `write…` fills the export folder. A format that is only read has none.

namespace boxwright::formats {

bool holdsCoco(const Source& source);
void readCoco(Source& source, DatasetBuilder& builder);
void writeCoco(const Dataset& dataset, ExportFolder& folder);

bool holdsKitti(const Source& source);
void readKitti(Source& source, DatasetBuilder& builder);

bool holdsVisDrone(const Source& source);
void readVisDrone(Source& source, DatasetBuilder& builder);

bool holdsYolo(const Source& source);
/// Whether a data.yaml or the like describes a data set, whose labels may be elsewhere or not yet made.
bool describesYolo(const Source& source);
void readYolo(Source& source, DatasetBuilder& builder);
void writeYolo(const Dataset& dataset, ExportFolder& folder);

bool holdsVoc(const Source& source);
void readVoc(Source& source, DatasetBuilder& builder);
void writeVoc(const Dataset& dataset, ExportFolder& folder);

bool holdsCvat(const Source& source);
void readCvat(Source& source, DatasetBuilder& builder);
void writeCvat(const Dataset& dataset, ExportFolder& folder);

bool holdsLabelMe(const Source& source);
void readLabelMe(Source& source, DatasetBuilder& builder);
void writeLabelMe(const Dataset& dataset, ExportFolder& folder);

bool holdsLabelStudio(const Source& source);
void readLabelStudio(Source& source, DatasetBuilder& builder);
void writeLabelStudio(const Dataset& dataset, ExportFolder& folder);

bool holdsCreateMl(const Source& source);
void readCreateMl(Source& source, DatasetBuilder& builder);
void writeCreateMl(const Dataset& dataset, ExportFolder& folder);

bool holdsCsv(const Source& source);
void readCsv(Source& source, DatasetBuilder& builder);
void writeCsv(const Dataset& dataset, ExportFolder& folder);

bool holdsJsonLines(const Source& source);
void readJsonLines(Source& source, DatasetBuilder& builder);

} // namespace boxwright::formats
