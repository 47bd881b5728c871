#pragma once

#include "core/engine/families.h"
#include "studio/document/run_watcher.h"

#include <QComboBox>

namespace boxwright {

/// Offers what a model of one family can start from: its built-in weights, nothing, a ResNet-18, its earlier
/// runs, a file or a hub id.
class StartChooser : public QComboBox {
    Q_OBJECT

public:
    explicit StartChooser(RunWatcher& runs);

    void setFamily(FamilyInfo family);
    /// As TrainOptions::pretrained.
    [[nodiscard]] QString choice() const { return choice_; }

Q_SIGNALS:
    void changed();

private:
    void listChoices();
    void choose(int index);

    RunWatcher& runs_;
    FamilyInfo family_;
    QString choice_;
    /// The files and hub ids that the user has named.
    QStringList named_;
};

} // namespace boxwright
