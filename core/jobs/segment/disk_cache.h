#pragma once

#include <QByteArray>

#include <memory>
#include <mutex>
#include <optional>

class QAbstractNetworkCache;

namespace boxwright {

/// Bytes that are slow to make, kept in the user's cache folder for every project and process. The oldest
/// make room for new ones. A disk that cannot be written is no error. Safe from any thread.
class DiskCache {
public:
    DiskCache(const QString& name, qint64 maxBytes);
    ~DiskCache();

    [[nodiscard]] std::optional<QByteArray> find(const QString& key) const;
    void add(const QString& key, QByteArrayView bytes) const;

private:
    mutable std::mutex mutex_;
    std::unique_ptr<QAbstractNetworkCache> store_;
};

} // namespace boxwright
