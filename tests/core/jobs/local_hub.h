#pragma once

#include "tests/support/files.h"

#include <QSet>
#include <QSslConfiguration>
#include <QTcpServer>

#include <functional>

// Servers on this machine's loopback address, which stand in for the model hub and for a proxy.

namespace boxwright::test {

/// `head` is the status and any headers.
QByteArray httpReply(const QByteArray& head, const QByteArray& body = {});
/// Empty if the request has no header of that name, which is in lower case.
QByteArray headerOf(const QByteArray& request, const QByteArray& name);

/// A self-signed one for 127.0.0.1.
struct LocalCertificate {
    LocalCertificate();

    Scratch scratch;
    QString file = scratch.path("certificate.pem");
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
};

/// It speaks HTTPS if it has a certificate.
class LocalServer : public QTcpServer {
public:
    LocalServer(const LocalCertificate* certificate,
                std::function<QByteArray(const QByteArray& request)> answer);

    [[nodiscard]] QByteArray address() const;

    QByteArrayList requests;
    /// What the next requests get in place of their answers.
    QByteArrayList faults;

private:
    void incomingConnection(qintptr descriptor) override;

    const LocalCertificate* certificate_;
    std::function<QByteArray(const QByteArray&)> answer_;
};

/// Has one model, "maker/net", once named "maker/old". Like the real hub, it names the checksum as it
/// redirects to the file's store. It sets the environment so that downloads use it, with no token or proxy.
class LocalHub : public LocalServer {
public:
    explicit LocalHub(const QByteArray& weights, const LocalCertificate* certificate = nullptr);

    Scratch cache;
    QByteArray content;
    QByteArray checksum;
    QByteArray commit = QByteArray(40, 'c');
    QByteArray tagForm = "\"%1\"";
    bool knowsRanges = true;
    LocalServer store;

private:
    [[nodiscard]] QByteArray answerAsHub(const QByteArray& request) const;
    [[nodiscard]] QByteArray answerAsStore(const QByteArray& request) const;
};

/// Tunnels each CONNECT to that port of this machine.
class LocalProxy : public QTcpServer {
public:
    LocalProxy();

    QSet<quint16> ports;
};

} // namespace boxwright::test
