#pragma once

#include <QCoreApplication>
#include <QLockFile>

namespace boxwright {

/// The right to edit a project, which one process has at a time. Others may still read and train.
/// The lock of a process that has ended on this host is taken at once. Whether a process on another host has
/// ended cannot be known, so its lock holds until the user takes over.
class EditLock {
    Q_DECLARE_TR_FUNCTIONS(EditLock)

public:
    /// Throws a Failure that says who has it, or why the folder cannot be locked.
    explicit EditLock(const QString& projectFolder);
    ~EditLock();
    Q_DISABLE_COPY_MOVE(EditLock)

    /// The name of the other host that holds the lock; empty if none does.
    static QString otherHostEditing(const QString& projectFolder);
    /// Removes the lock, unless a process that is running on this host holds it.
    static void takeOver(const QString& projectFolder);

    [[nodiscard]] const QString& projectFolder() const { return projectFolder_; }
    /// Throws a Failure if someone has taken over.
    void requireHeld() const;

private:
    QString projectFolder_;
    QLockFile file_;
    /// What this process wrote into the file.
    QByteArray content_;
};

} // namespace boxwright
