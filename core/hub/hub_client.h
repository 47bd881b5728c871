#pragma once

#include "core/base/stop.h"
#include "core/hub/download_progress.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>

namespace boxwright::hub {

/// Sends requests to the hub and to where it redirects. It honours HF_ENDPOINT, HF_TOKEN, SSL_CERT_FILE,
/// HTTPS_PROXY, HTTP_PROXY, ALL_PROXY and NO_PROXY, and tries again after a passing fault. Its functions
/// throw Cancelled, or a Failure that names the model and the reason.
class Client {
public:
    using Reply = std::unique_ptr<QNetworkReply>;

    /// What to do with a file as it arrives.
    struct Receiver {
        /// How many bytes it holds, from which an interrupted download resumes.
        std::function<qint64()> size;
        /// Drops them, when the server cannot resume.
        std::function<void()> clear;
        /// Returns false to end the download. `total` is 0 when unknown.
        std::function<bool(const QByteArray& bytes, qint64 total)> append;
    };

    Client(QString modelId, std::stop_token stop, OnProgress onProgress);

    /// Of a file in the model's repository.
    [[nodiscard]] QUrl urlOf(const QString& file) const;
    /// Follows redirects until a reply is accepted, or is no redirect.
    Reply head(const QUrl& url, const std::function<bool(const QNetworkReply&)>& accepts);
    void get(const QUrl& url, const Receiver& receiver);

    [[nodiscard]] Failure failure(const QString& reason) const;

private:
    QNetworkRequest prepare(const QUrl& url);
    void await(QNetworkReply& reply);
    [[nodiscard]] QUrl redirectOf(const QNetworkReply& reply, int hops) const;
    /// Waits until the next try after a failed reply, or throws if there is to be none.
    void backOff(const QNetworkReply& reply);

    QString modelId_;
    std::stop_token stop_;
    OnProgress onProgress_;
    QUrl endpoint_;
    QNetworkAccessManager network_;
    int retries_ = 0;
    bool hasAnswered_ = false;
};

} // namespace boxwright::hub
