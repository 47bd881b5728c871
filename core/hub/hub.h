#pragma once

#include "core/hub/download_progress.h"

#include <stop_token>

// Weights from a model hub, in the cache that other programs share. It honours HF_HUB_CACHE, HF_HOME and
// HF_HUB_OFFLINE, beside the variables in hub_client.h.

namespace boxwright::hub {

/// Whether the text has the form "publisher/model".
bool isModelId(const QString& text);
bool isOffline();

/// The model's model.safetensors in the cache; empty when it is not there.
QString cachedWeights(const QString& modelId);

/// The same, but downloaded and checked first if need be. Throws a Failure that gives the reason.
QString fetchWeights(const QString& modelId, const std::stop_token& stop, const OnProgress& onProgress);

} // namespace boxwright::hub
