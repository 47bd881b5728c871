#include "core/jobs/segment/disk_cache.h"

#include <QIODevice>
#include <QNetworkDiskCache>
#include <QStandardPaths>
#include <QUrl>

namespace boxwright {

namespace {

QUrl urlOf(const QString& key) {
    return {"boxwright:" + QString::fromLatin1(QUrl::toPercentEncoding(key))};
}

} // namespace

DiskCache::DiskCache(const QString& name, qint64 maxBytes) {
    auto store = std::make_unique<QNetworkDiskCache>();
    store->setCacheDirectory(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
                             "/boxwright/" + name);
    store->setMaximumCacheSize(maxBytes);
    store->moveToThread(nullptr);
    store_ = std::move(store);
}

DiskCache::~DiskCache() = default;

std::optional<QByteArray> DiskCache::find(const QString& key) const {
    const std::scoped_lock lock(mutex_);
    const std::unique_ptr<QIODevice> entry(store_->data(urlOf(key)));
    return entry ? std::optional(entry->readAll()) : std::nullopt;
}

void DiskCache::add(const QString& key, QByteArrayView bytes) const {
    const std::scoped_lock lock(mutex_);
    QNetworkCacheMetaData about;
    about.setUrl(urlOf(key));
    // It takes an entry without any header for a damaged one.
    about.setRawHeaders({{"Content-Type", "application/octet-stream"}});
    if (QIODevice* entry = store_->prepare(about)) {
        entry->write(bytes.data(), bytes.size());
        store_->insert(entry);
    }
}

} // namespace boxwright
