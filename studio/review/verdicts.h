#pragma once

#include "studio/review/selection.h"

namespace boxwright {

/// What a person can say of a label and a prediction that disagree.
enum class Ruling { AddLabel, TakeBox, TakeClass, DeleteLabel, ModelIsWrong };

/// Whether the ruling would change anything, and fits the item.
bool applies(Ruling ruling, const QueueItem& item, const ReviewSession& session);

/// As one undoable edit, named `description`. On an item that is already judged, ModelIsWrong takes that
/// back.
void rule(Ruling ruling, const QueueItem& item, const ReviewSession& session, Document& document,
          const QString& description);

} // namespace boxwright
