#pragma once

#include "core/engine/families.h"
#include "core/jobs/train/train_options.h"
#include "studio/train/start_chooser.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>

namespace boxwright {

/// The choices for a new run: model and length in view, and the rest folded away.
class TrainForm : public QWidget {
    Q_OBJECT

public:
    explicit TrainForm(RunWatcher& runs);

    /// Without the project.
    [[nodiscard]] TrainOptions options() const;
    /// The small network with the paper's grid and boxes, for a few minutes.
    void chooseYoloLesson();

Q_SIGNALS:
    void changed();

protected:
    bool eventFilter(QObject* field, QEvent* event) override;

private:
    QWidget* makeMoreSettings();
    void showFamily();
    /// With no fallback, the field has an "Auto" below its least value, and starts there.
    QDoubleSpinBox* addNumber(QFormLayout& form, const QString& title, const QString& tip,
                              const SettingInfo& range);
    QComboBox* addChoice(QFormLayout& form, const QString& title, const QString& tip,
                         const QStringList& choices);
    QCheckBox* addSwitch(QFormLayout& form, const QString& title, const QString& tip, bool on);

    QComboBox* model_ = nullptr;
    QLabel* aboutModel_;
    QLabel* aboutStart_;
    StartChooser* start_;
    QDoubleSpinBox* amount_ = new QDoubleSpinBox;
    QComboBox* unit_ = new QComboBox;
    QFormLayout* familyForm_ = new QFormLayout;
    std::map<std::string, QDoubleSpinBox*> settings_;
    QDoubleSpinBox* size_ = nullptr;
    QDoubleSpinBox* batch_ = nullptr;
    QDoubleSpinBox* rate_ = nullptr;
    QDoubleSpinBox* confidence_ = nullptr;
    QDoubleSpinBox* iou_ = nullptr;
    QDoubleSpinBox* seed_ = nullptr;
    QComboBox* tiles_ = nullptr;
    QComboBox* device_ = nullptr;
    QComboBox* precision_ = nullptr;
    QComboBox* flips_ = nullptr;
    QCheckBox* colour_ = nullptr;
    QCheckBox* geometry_ = nullptr;
    QCheckBox* classBlind_ = nullptr;
};

} // namespace boxwright
