#include "core/jobs/train/train_options.h"

namespace boxwright {
namespace {

/// Calls `visit(key, member)` for each recorded option that is one plain value.
template <class Options, class Visit>
void forEachValue(Options& options, const Visit& visit) {
    visit("model", options.model);
    visit("pretrained", options.pretrained);
    visit("fine_tunes", options.fineTunes);
    visit("size", options.size);
    visit("tiles", options.tiles);
    visit("batch", options.batch);
    visit("rate", options.learningRate);
    visit("seed", options.seed);
    visit("geometry", options.geometry);
    visit("flip_left_right", options.flipLeftRight);
    visit("flip_up_down", options.flipUpDown);
    visit("colour", options.colour);
    visit("confidence", options.confidence);
    visit("iou", options.iou);
    visit("class_blind", options.classBlind);
}

template <class Value>
QJsonValue jsonOf(const Value& value) {
    return QJsonValue::fromVariant(value);
}

template <class Value>
QJsonValue jsonOf(const std::optional<Value>& value) {
    return value ? jsonOf(*value) : QJsonValue(QJsonValue::Undefined);
}

template <class Value>
void assign(Value& member, const QJsonValue& json) {
    member = json.toVariant().value<Value>();
}

template <class Value>
void assign(std::optional<Value>& member, const QJsonValue& json) {
    assign(member.emplace(), json);
}

} // namespace

QJsonObject toJson(const TrainOptions& options) {
    QJsonObject settings;
    for (const auto& [name, value] : options.settings) {
        settings[QString::fromStdString(name)] = value;
    }
    QJsonObject json{{"settings", settings}};
    forEachValue(options, [&](const QString& key, const auto& member) { json.insert(key, jsonOf(member)); });
    if (options.precision) {
        json["precision"] = options.precision == Precision::BFloat16 ? "bf16" : "fp32";
    }
    if (options.budget) {
        json[options.budget->unit == Budget::Unit::Epochs ? "epochs" : "minutes"] = options.budget->amount;
    }
    return json;
}

TrainOptions trainOptionsFrom(const QJsonObject& json) {
    TrainOptions options;
    const QJsonObject settings = json["settings"].toObject();
    for (const QString& name : settings.keys()) {
        options.settings[name.toStdString()] = settings[name].toDouble();
    }
    forEachValue(options, [&](const QString& key, auto& member) {
        if (json.contains(key)) {
            assign(member, json[key]);
        }
    });
    if (json.contains("precision")) {
        options.precision = json["precision"] == "bf16" ? Precision::BFloat16 : Precision::Float32;
    }
    if (json.contains("epochs")) {
        options.budget = {Budget::Unit::Epochs, json["epochs"].toDouble()};
    } else if (json.contains("minutes")) {
        options.budget = {Budget::Unit::Minutes, json["minutes"].toDouble()};
    }
    return options;
}

} // namespace boxwright
