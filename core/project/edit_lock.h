#pragma once

#include <QCoreApplication>
#include <QLockFile>

namespace boxwright {

/// The right to edit a project, which one process has at a time. Others may still read and train.
class EditLock {
    Q_DECLARE_TR_FUNCTIONS(EditLock)

public:
    /// Throws a Failure that says who has it, or why the folder cannot be locked.
    explicit EditLock(const QString& projectFolder);

    [[nodiscard]] const QString& projectFolder() const { return projectFolder_; }

private:
    QString projectFolder_;
    QLockFile file_;
};

} // namespace boxwright
