#include "core/hub/hub_client.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QEventLoop>
#include <QNetworkProxy>
#include <QRegularExpression>
#include <QSslConfiguration>

#include <condition_variable>

namespace boxwright::hub {
namespace {

using namespace std::chrono_literals;

// As in huggingface_hub, the waits double from 1 to 8 seconds.
constexpr int maxRetries = 5;
constexpr std::chrono::seconds maxBackoff = 8s;
/// The hub's rate limits reset after five minutes.
constexpr std::chrono::seconds maxRetryAfter = 6min;
constexpr int maxRedirects = 10;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Hub)
};

int statusOf(const QNetworkReply& reply) {
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

int portOf(const QUrl& url) {
    return url.port(url.scheme() == "https" ? 443 : 80);
}

/// The name in lower case wins, as it does in curl and Python.
QString proxySetting(const QByteArray& name) {
    const QString lower = qEnvironmentVariable(name.constData());
    return lower.isEmpty() ? qEnvironmentVariable(name.toUpper().constData()) : lower;
}

bool bypassesProxy(const QUrl& url) {
    const QString host = '.' + url.host();
    return std::ranges::any_of(proxySetting("no_proxy").toLower().split(','), [&](QString entry) {
        entry = entry.trimmed();
        const QString domain = entry.startsWith('.') ? entry : '.' + entry;
        return entry == "*" || host.endsWith(domain) ||
               QString(host + ':' + QString::number(portOf(url))).endsWith(domain);
    });
}

/// Qt itself reads only the variables in lower case, and only on Linux.
QNetworkProxy proxyFor(const QUrl& url) {
    QString address = proxySetting(url.scheme().toLatin1() + "_proxy");
    address = address.isEmpty() ? proxySetting("all_proxy") : address;
    if (address.isEmpty() || bypassesProxy(url)) {
        return {address.isEmpty() ? QNetworkProxy::DefaultProxy : QNetworkProxy::NoProxy};
    }
    const QUrl proxy(address.contains("://") ? address : "http://" + address);
    const bool isSocks = proxy.scheme().startsWith("socks5");
    return {isSocks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, proxy.host(),
            static_cast<quint16>(isSocks ? proxy.port(1080) : portOf(proxy)), proxy.userName(),
            proxy.password()};
}

/// Whether another try may succeed. A hub that was never reached, as when offline, is not waited for.
bool isPassing(const QNetworkReply& reply, bool hasAnswered) {
    if (const int status = statusOf(reply); status >= 400) {
        return QList{408, 429, 500, 502, 503, 504}.contains(status);
    }
    switch (reply.error()) {
    case QNetworkReply::RemoteHostClosedError:
    case QNetworkReply::ProxyConnectionClosedError:
    case QNetworkReply::ProtocolFailure:
    case QNetworkReply::TimeoutError:
    case QNetworkReply::OperationCanceledError:
        return true;
    case QNetworkReply::SslHandshakeFailedError:
    case QNetworkReply::ProxyAuthenticationRequiredError:
        return false;
    default:
        return hasAnswered;
    }
}

/// How long the server asks to be left alone, by Retry-After or by the hub's RateLimit header.
std::optional<std::chrono::seconds> requestedWait(const QNetworkReply& reply) {
    const QString retryAfter = QString::fromLatin1(reply.rawHeader("Retry-After"));
    bool isNumber = false;
    if (const qint64 seconds = retryAfter.toLongLong(&isNumber); isNumber) {
        return std::chrono::seconds(seconds);
    }
    // Qt reads the zone of such a date only as an offset.
    if (const QDateTime date =
            QDateTime::fromString(QString(retryAfter).replace("GMT", "+0000"), Qt::RFC2822Date);
        date.isValid()) {
        return std::chrono::ceil<std::chrono::seconds>(date - QDateTime::currentDateTimeUtc());
    }
    static const QRegularExpression exhausted(R"(;\s*r=0\s*;\s*t=(\d{1,9}))");
    const QRegularExpressionMatch limit = exhausted.match(QString::fromLatin1(reply.rawHeader("RateLimit")));
    return limit.hasMatch() ? std::optional(std::chrono::seconds(limit.captured(1).toInt())) : std::nullopt;
}

QString reasonOf(const QNetworkReply& reply) {
    const int status = statusOf(reply);
    if (status < 400) {
        return reply.errorString();
    }
    const QString reason = Text::tr("%1 answers with status %2")
                               .arg(reply.url().toDisplayString(QUrl::RemoveQuery), QString::number(status));
    return status == 401 || status == 403
               ? Text::tr("%1. A private or gated model needs a valid token in HF_TOKEN").arg(reason)
               : reason;
}

} // namespace

Client::Client(QString modelId, std::stop_token stop, OnProgress onProgress)
    : modelId_(std::move(modelId)), stop_(std::move(stop)), onProgress_(std::move(onProgress)) {
    const QString endpoint = qEnvironmentVariable("HF_ENDPOINT").trimmed();
    endpoint_ =
        QUrl(endpoint.isEmpty() ? "https://huggingface.co" : endpoint).adjusted(QUrl::StripTrailingSlash);
    network_.setTransferTimeout(20s);
    // Qt would pass the token on to wherever it is sent.
    network_.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
}

Failure Client::failure(const QString& reason) const {
    return Failure(Text::tr("Cannot get %1: %2.").arg(modelId_, reason));
}

QUrl Client::urlOf(const QString& file) const {
    QUrl url = endpoint_;
    url.setPath((url.path() == "/" ? QString() : url.path()) + '/' + modelId_ + "/resolve/main/" + file);
    return url;
}

QNetworkRequest Client::prepare(const QUrl& url) {
    QNetworkRequest request(url);
    request.setRawHeader("Accept-Encoding", "identity");
    if (const QByteArray token = qgetenv("HF_TOKEN").simplified();
        !token.isEmpty() && url.scheme() == endpoint_.scheme() && url.host() == endpoint_.host() &&
        portOf(url) == portOf(endpoint_)) {
        request.setRawHeader("Authorization", "Bearer " + token);
    }
    if (const QString file = qEnvironmentVariable("SSL_CERT_FILE");
        !file.isEmpty() && url.scheme() == "https") {
        QSslConfiguration tls = request.sslConfiguration();
        tls.setCaCertificates(QSslCertificate::fromFile(file));
        if (tls.caCertificates().isEmpty()) {
            throw failure(Text::tr("SSL_CERT_FILE names %1, which holds no certificate").arg(file));
        }
        request.setSslConfiguration(tls);
    }
    network_.setProxy(proxyFor(url));
    return request;
}

void Client::await(QNetworkReply& reply) {
    QEventLoop loop;
    QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    const std::stop_callback abort(
        stop_, [&] { QMetaObject::invokeMethod(&reply, &QNetworkReply::abort, Qt::QueuedConnection); });
    loop.exec();
    throwIfStopped(stop_);
    hasAnswered_ = hasAnswered_ || statusOf(reply) > 0;
}

/// Empty for a reply that is no redirect.
QUrl Client::redirectOf(const QNetworkReply& reply, int hops) const {
    if (statusOf(reply) / 100 != 3) {
        return {};
    }
    QUrl next = reply.url().resolved(QUrl::fromEncoded(reply.rawHeader("Location")));
    if (hops >= maxRedirects || (next.scheme() != "https" && next.scheme() != reply.url().scheme())) {
        throw failure(Text::tr("%1 redirects too often, or to an unsafe address").arg(reply.url().host()));
    }
    return next;
}

void Client::backOff(const QNetworkReply& reply) {
    const std::chrono::seconds wait =
        std::max(0s, requestedWait(reply).value_or(std::min(maxBackoff, 1s * (1 << retries_))));
    if (!isPassing(reply, hasAnswered_) || retries_++ == maxRetries || wait > maxRetryAfter) {
        throw failure(reasonOf(reply));
    }
    onProgress_(Text::tr("Trying %1 again in %2 s").arg(modelId_, QString::number(wait.count())), 0, 0);
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop_, wait, [] { return false; });
    throwIfStopped(stop_);
}

Client::Reply Client::head(const QUrl& url, const std::function<bool(const QNetworkReply&)>& accepts) {
    retries_ = 0;
    QUrl next = url;
    for (int hops = 0;;) {
        Reply reply(network_.head(prepare(next)));
        await(*reply);
        if (reply->error() != QNetworkReply::NoError) {
            backOff(*reply);
            continue;
        }
        next = accepts(*reply) ? QUrl() : redirectOf(*reply, hops++);
        if (next.isEmpty()) {
            return reply;
        }
    }
}

void Client::get(const QUrl& url, const Receiver& receiver) {
    retries_ = 0;
    QUrl next = url;
    qint64 furthest = 0;
    for (int hops = 0; !next.isEmpty();) {
        QNetworkRequest request = prepare(next);
        const QByteArray from = QByteArray::number(receiver.size()) + '-';
        if (receiver.size() > 0) {
            request.setRawHeader("Range", "bytes=" + from);
        }
        const Reply reply(network_.get(request));
        std::optional<qint64> total;
        bool isUnwanted = false;
        QObject::connect(reply.get(), &QIODevice::readyRead, reply.get(), [&] {
            const QByteArray bytes = reply->readAll();
            if (statusOf(*reply) / 100 != 2) {
                return;
            }
            if (!total) {
                if (!reply->rawHeader("Content-Range").startsWith("bytes " + from)) {
                    receiver.clear();
                }
                const qint64 length = reply->header(QNetworkRequest::ContentLengthHeader).toLongLong();
                total = length > 0 ? receiver.size() + std::min(length, qint64{1} << 60) : 0;
            }
            isUnwanted = !receiver.append(bytes, *total);
            if (isUnwanted) {
                reply->abort();
            }
        });
        await(*reply);
        // 416 says that nothing is left after the bytes that have arrived.
        if (isUnwanted || statusOf(*reply) == 416) {
            return;
        }
        if (reply->error() == QNetworkReply::NoError) {
            next = redirectOf(*reply, hops++);
            continue;
        }
        // A download that gets further each time may be cut any number of times.
        if (receiver.size() > furthest) {
            furthest = receiver.size();
            retries_ = 0;
        }
        backOff(*reply);
        // The address that the hub redirects to may have expired.
        next = url;
        hops = 0;
    }
}

} // namespace boxwright::hub
