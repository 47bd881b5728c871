#pragma once

#include "core/base/ids.h"
#include "core/base/model_spec.h"
#include "core/engine/device.h"

#include <QJsonObject>

#include <optional>

namespace boxwright {

/// How long a run is. The learning rate's schedule stretches to fit.
struct Budget {
    enum class Unit { Minutes, Epochs };

    Unit unit = Unit::Minutes;
    double amount = 5;

    /// The share of it that is spent.
    [[nodiscard]] double progress(double epochs, double seconds) const {
        return (unit == Unit::Epochs ? epochs : seconds / 60) / amount;
    }
    bool operator==(const Budget&) const = default;
};

/// Whatever is left unset follows from the model, the labels and the machine.
struct TrainOptions {
    QString project;
    /// Empty for the default family.
    QString model;
    /// "builtin", "resnet18", a hub id, a file, a run's number or "none". Empty for the model's default.
    QString pretrained;
    /// Whether the run, or the chain that it is a round of, began with weights like the built-in ones.
    /// Planning sets it, and it is recorded so that the recipe stays the same afterwards.
    bool fineTunes = false;
    std::optional<int> size;
    /// Whether an unset size is that of the model to start from, as against planned afresh but no smaller.
    /// Not recorded.
    bool inheritsSize = true;
    /// Whether to work at full resolution, in tiles of that size.
    std::optional<bool> tiles;
    Settings settings;
    std::optional<Budget> budget;
    std::optional<int> batch;
    /// The peak learning rate.
    std::optional<double> learningRate;
    std::uint32_t seed = 0;
    QString device = "auto";
    std::optional<Precision> precision;

    /// Whether training images are also scaled, shifted and joined in mosaics; mirrored; turned upside down;
    /// and changed in brightness and saturation.
    bool geometry = true;
    std::optional<bool> flipLeftRight;
    bool flipUpDown = false;
    bool colour = true;

    /// The thresholds that the model will detect with.
    std::optional<double> confidence;
    std::optional<double> iou;
    bool classBlind = false;

    /// Goes on with this run, under its own options. Only the device, the precision and the budget, which
    /// is then the run's new total, are taken from here.
    RunId resume;

    bool operator==(const TrainOptions&) const = default;
};

/// What a run records: all but the project, the device and `resume`.
QJsonObject toJson(const TrainOptions& options);
TrainOptions trainOptionsFrom(const QJsonObject& json);

} // namespace boxwright
