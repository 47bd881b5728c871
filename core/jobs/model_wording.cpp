#include "core/jobs/model_wording.h"

#include <QCoreApplication>
#include <QMap>

namespace boxwright {
namespace {

struct ModelWording {
    Q_DECLARE_TR_FUNCTIONS(ModelWording)

public:
    static QMap<std::string, QString> families() {
        return {{"yolov1-fast",
                 tr("YOLOv1's loss on a small network that learns from a few hundred images on a CPU.")},
                {"yolov1",
                 tr("The 24-layer network of the 2015 paper. It has 270 million weights, and needs a GPU "
                    "and many thousands of images.")}};
    }

    static QMap<std::string, Explained> settings() {
        return {{"grid",
                 {tr("Grid (S)"),
                  tr("Cells along each side. A cell finds one object, so crowded images need more.")}},
                {"boxes", {tr("Boxes per cell (B)"), tr("How many boxes each cell proposes.")}},
                {"lambda-coord", {tr("λ coord"), tr("The weight of centre and size errors in the loss.")}},
                {"lambda-noobj",
                 {tr("λ noobj"), tr("The weight of confidence errors where there is no object.")}},
                {"width",
                 {tr("Width"),
                  tr("The most channels that a layer may have. The papers use 1024; fewer train sooner.")}}};
    }

    static QMap<std::string, ComponentWording> components() {
        const Explained confidence{tr("Confidence"),
                                   tr("Object falls as real objects are trusted; no object, as the "
                                      "background is ignored. Both often rise at first.")};
        return {{"centre",
                 {{tr("Centre"), tr("How far box centres are from the labels'. It falls as boxes land on "
                                    "their objects.")},
                  tr("Centre")}},
                {"size",
                 {{tr("Size"), tr("The error in √width and √height. If it stays high, look for loosely "
                                  "drawn labels.")},
                  tr("Size")}},
                {"object", {confidence, tr("Object")}},
                {"no_object", {confidence, tr("No object")}},
                {"class",
                 {{tr("Class"), tr("The error in naming objects. If it stays high, classes look alike or "
                                   "some labels are wrong.")},
                  tr("Class")}}};
    }
};

} // namespace

QString explainFamily(const std::string& name) {
    return ModelWording::families().value(name);
}

Explained explainSetting(const std::string& name) {
    return ModelWording::settings().value(name, {QString::fromStdString(name)});
}

ComponentWording explainComponent(const std::string& name) {
    const QString plain = QString::fromStdString(name);
    return ModelWording::components().value(name, {{plain}, plain});
}

} // namespace boxwright
