#pragma once

#include "studio/document/document.h"

#include <QTimer>

namespace boxwright {

/// Backs the project up in the background, once it has loaded and then every ten minutes, if it has changed.
class BackupTimer : public QObject {
    Q_OBJECT

public:
    explicit BackupTimer(Document& document);

    void backUpSoon();

private:
    Document& document_;
    QTimer timer_;
    Task task_{Lane::Files};
    bool warned_ = false;
};

} // namespace boxwright
