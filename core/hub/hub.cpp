#include "core/hub/hub.h"

#include "core/hub/hub_client.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

namespace boxwright::hub {
namespace {

constexpr QLatin1StringView weightsName("model.safetensors");
/// Far above any backbone.
constexpr qint64 maxBytes = qint64{2} << 30;

QString setting(const char* name, const QString& fallback) {
    QString value = qEnvironmentVariable(name);
    if (value.startsWith("~/")) {
        value.replace(0, 1, QDir::homePath());
    }
    return value.isEmpty() ? fallback : value;
}

QDir cacheOf(const QString& modelId) {
    const QString home =
        setting("HF_HOME", setting("XDG_CACHE_HOME", QDir::homePath() + "/.cache") + "/huggingface");
    return {setting("HF_HUB_CACHE", home + "/hub") + "/models--" + QString(modelId).replace('/', "--")};
}

/// Such text becomes part of a path, so nothing else may pass.
bool isHex(const QString& text, int digits) {
    static const QRegularExpression hex("\\A[0-9a-f]+\\z");
    return text.size() == digits && hex.match(text).hasMatch();
}

class Download {
    Q_DECLARE_TR_FUNCTIONS(Hub)

public:
    Download(const QString& modelId, const std::stop_token& stop, const OnProgress& onProgress)
        : modelId_(modelId), onProgress_(onProgress), client_(modelId, stop, onProgress) {}

    QString run() {
        if (isOffline()) {
            throw client_.failure(tr("it is not in the cache, and HF_HUB_OFFLINE is set"));
        }
        askWhatIsCurrent();
        const QDir cache = cacheOf(modelId_);
        const QString snapshot = "snapshots/" + commit_;
        if (!cache.mkpath("blobs") || !cache.mkpath("refs") || !cache.mkpath(snapshot)) {
            throw client_.failure(tr("cannot write to %1").arg(QDir::toNativeSeparators(cache.path())));
        }
        const QString blob = cache.filePath("blobs/" + checksum_);
        if (!QFile::exists(blob)) {
            receive(blob);
        }
        const QString file = cache.filePath(snapshot + '/' + weightsName);
        std::error_code noLinks;
        std::filesystem::create_symlink(("../../blobs/" + checksum_).toStdString(),
                                        QFileInfo(file).filesystemFilePath(), noLinks);
        QSaveFile reference(cache.filePath("refs/main"));
        if (!(QFile::exists(file) || QFile::rename(blob, file)) || !reference.open(QIODevice::WriteOnly) ||
            reference.write(commit_.toLatin1()) < 0 || !reference.commit()) {
            throw client_.failure(tr("cannot write to %1").arg(QDir::toNativeSeparators(cache.path())));
        }
        return file;
    }

private:
    /// The hub names the commit and the SHA-256 as it redirects to the file's store, so that redirect is not
    /// followed here. One before it, as for a model that was renamed, is.
    void askWhatIsCurrent() {
        const auto namesThem = [this](const QNetworkReply& reply) {
            commit_ = QString::fromLatin1(reply.rawHeader("X-Repo-Commit"));
            // Mirrors give it without quotes, or as a weak tag.
            checksum_ = QString::fromLatin1(
                            reply.rawHeader(reply.hasRawHeader("X-Linked-ETag") ? "X-Linked-ETag" : "ETag"))
                            .remove("W/")
                            .remove('"');
            return isHex(commit_, 40) && isHex(checksum_, 64);
        };
        const Client::Reply reply = client_.head(client_.urlOf(weightsName), namesThem);
        url_ = reply->url();
        if (!namesThem(*reply)) {
            throw client_.failure(tr("%1 gives no checksum for it").arg(url_.host()));
        }
    }

    /// The file appears only once it is whole and checked.
    void receive(const QString& path) {
        QSaveFile file(path);
        if (!file.open(QIODevice::WriteOnly)) {
            throw client_.failure(file.errorString());
        }
        QCryptographicHash hash(QCryptographicHash::Sha256);
        QString fault;
        const auto clear = [&] {
            hash.reset();
            if (!file.seek(0) || !file.resize(0)) {
                fault = file.errorString();
            }
        };
        const auto append = [&](const QByteArray& bytes, qint64 total) {
            hash.addData(bytes);
            if (file.write(bytes) < 0) {
                fault = file.errorString();
            } else if (std::max(total, file.pos()) > maxBytes) {
                fault = tr("it is larger than 2 GB");
            } else {
                onProgress_(tr("Downloading %1").arg(modelId_), static_cast<int>(file.pos() >> 10),
                            static_cast<int>(total >> 10));
            }
            return fault.isEmpty();
        };
        client_.get(url_, {[&] { return file.pos(); }, clear, append});
        if (!fault.isEmpty()) {
            throw client_.failure(fault);
        }
        if (QString::fromLatin1(hash.result().toHex()) != checksum_) {
            throw client_.failure(tr("what arrived does not match its checksum"));
        }
        if (!file.commit()) {
            throw client_.failure(file.errorString());
        }
    }

    QString modelId_;
    const OnProgress& onProgress_;
    Client client_;
    QUrl url_;
    QString commit_;
    QString checksum_;
};

} // namespace

bool isModelId(const QString& text) {
    static const QRegularExpression form("\\A\\w[\\w.-]*/\\w[\\w.-]*\\z");
    return form.match(text).hasMatch();
}

bool isOffline() {
    return QStringList{"1", "on", "yes", "true"}.contains(qEnvironmentVariable("HF_HUB_OFFLINE"),
                                                          Qt::CaseInsensitive);
}

QString cachedWeights(const QString& modelId) {
    const QDir cache = cacheOf(modelId);
    QFile reference(cache.filePath("refs/main"));
    if (!reference.open(QIODevice::ReadOnly)) {
        return {};
    }
    const QString file =
        cache.filePath("snapshots/" + QString::fromLatin1(reference.read(100).trimmed()) + '/' + weightsName);
    return QFile::exists(file) ? file : QString();
}

QString fetchWeights(const QString& modelId, const std::stop_token& stop, const OnProgress& onProgress) {
    const QString cached = cachedWeights(modelId);
    return cached.isEmpty() ? Download(modelId, stop, onProgress).run() : cached;
}

} // namespace boxwright::hub
