#include "tests/core/jobs/local_hub.h"

#include <QCryptographicHash>
#include <QProcess>
#include <QSslKey>
#include <QSslSocket>

#include <stdexcept>

namespace boxwright::test {
namespace {

bool hasWholeHead(QTcpSocket& socket) {
    return socket.peek(socket.bytesAvailable()).endsWith("\r\n\r\n");
}

} // namespace

QByteArray httpReply(const QByteArray& head, const QByteArray& body) {
    return "HTTP/1.1 " + head +
           "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

QByteArray headerOf(const QByteArray& request, const QByteArray& name) {
    for (const QByteArray& line : request.split('\n')) {
        if (line.toLower().startsWith(name + ':')) {
            return line.mid(name.size() + 1).trimmed();
        }
    }
    return {};
}

LocalCertificate::LocalCertificate() {
    const QString key = scratch.path("key.pem");
    if (QProcess::execute("openssl",
                          QString("req -x509 -quiet -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext "
                                  "subjectAltName=IP:127.0.0.1 -keyout")
                                  .split(' ')
                              << key << "-out" << file) != 0) {
        throw std::runtime_error("openssl made no certificate");
    }
    tls.setLocalCertificate(QSslCertificate(readFile(file)));
    tls.setPrivateKey(QSslKey(readFile(key), QSsl::Rsa));
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
}

LocalServer::LocalServer(const LocalCertificate* certificate,
                         std::function<QByteArray(const QByteArray&)> answer)
    : certificate_(certificate), answer_(std::move(answer)) {
    listen(QHostAddress::LocalHost);
}

QByteArray LocalServer::address() const {
    return (certificate_ != nullptr ? "https" : "http") +
           ("://127.0.0.1:" + QByteArray::number(serverPort()));
}

void LocalServer::incomingConnection(qintptr descriptor) {
    auto* socket = new QSslSocket(this);
    socket->setSocketDescriptor(descriptor);
    if (certificate_ != nullptr) {
        socket->setSslConfiguration(certificate_->tls);
        socket->startServerEncryption();
    }
    connect(socket, &QIODevice::readyRead, socket, [this, socket] {
        if (hasWholeHead(*socket)) {
            requests << socket->readAll();
            socket->write(faults.isEmpty() ? answer_(requests.back()) : faults.takeFirst());
            socket->disconnectFromHost();
        }
    });
}

LocalHub::LocalHub(const QByteArray& weights, const LocalCertificate* certificate)
    : LocalServer(certificate, std::bind_front(&LocalHub::answerAsHub, this)),
      content(weights),
      checksum(QCryptographicHash::hash(weights, QCryptographicHash::Sha256).toHex()),
      store(certificate, std::bind_front(&LocalHub::answerAsStore, this)) {
    qputenv("HF_ENDPOINT", address());
    qputenv("HF_HUB_CACHE", cache.path().toLocal8Bit());
    qputenv("HF_HUB_OFFLINE", "0");
    for (const QByteArray name :
         {"HF_TOKEN", "SSL_CERT_FILE", "HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY"}) {
        qunsetenv(name.constData());
        qunsetenv(name.toLower().constData());
    }
}

QByteArray LocalHub::answerAsHub(const QByteArray& request) const {
    const QByteArray path = request.split(' ').at(1);
    if (path == "/maker/old/resolve/main/model.safetensors") {
        return httpReply("307 Moved\r\nLocation: /maker/net/resolve/main/model.safetensors");
    }
    if (path == "/maker/net/resolve/main/model.safetensors") {
        return httpReply("302 Found\r\nLocation: " + store.address() + "/file\r\nX-Repo-Commit: " + commit +
                         "\r\nX-Linked-ETag: " + QByteArray(tagForm).replace("%1", checksum));
    }
    return httpReply("404 Not Found");
}

QByteArray LocalHub::answerAsStore(const QByteArray& request) const {
    if (request.startsWith("HEAD")) {
        return httpReply("200 OK");
    }
    const QByteArray range = headerOf(request, "range");
    if (range.isEmpty() || !knowsRanges) {
        return httpReply("200 OK", content);
    }
    const int start = range.split('=').at(1).chopped(1).toInt();
    return httpReply(QString("206 Partial Content\r\nContent-Range: bytes %1-%2/%3")
                         .arg(start)
                         .arg(content.size() - 1)
                         .arg(content.size())
                         .toLatin1(),
                     content.mid(start));
}

LocalProxy::LocalProxy() {
    listen(QHostAddress::LocalHost);
    connect(this, &QTcpServer::pendingConnectionAvailable, this, [this] {
        QTcpSocket* client = nextPendingConnection();
        auto* server = new QTcpSocket(client);
        connect(server, &QIODevice::readyRead, client, [=] { client->write(server->readAll()); });
        connect(server, &QTcpSocket::disconnected, client, &QTcpSocket::disconnectFromHost);
        connect(client, &QIODevice::readyRead, server, [this, client, server] {
            if (server->isOpen()) {
                server->write(client->readAll());
            } else if (hasWholeHead(*client)) {
                const quint16 port = client->readAll().split(' ').at(1).split(':').at(1).toUShort();
                ports << port;
                server->connectToHost(QHostAddress::LocalHost, port);
                client->write("HTTP/1.1 200 Connected\r\n\r\n");
            }
        });
    });
}

} // namespace boxwright::test
