#include "core/jobs/train/hub.h"
#include "tests/support/errors.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QTcpServer>
#include <QTcpSocket>

using namespace boxwright;
using test::failureOf;

namespace {

const QByteArray commit(40, 'c');

/// A hub on this machine with one model, "maker/net", once named "maker/old". Like the real one, it names the
/// checksum as it redirects to the file.
class LocalHub : public QTcpServer {
public:
    explicit LocalHub(const QByteArray& weights)
        : content(weights), checksum(QCryptographicHash::hash(weights, QCryptographicHash::Sha256).toHex()) {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QIODevice::readyRead, socket, [this, socket] {
                if (socket->peek(socket->bytesAvailable()).endsWith("\r\n\r\n")) {
                    socket->write(answer(socket->readAll().split(' ')));
                    socket->disconnectFromHost();
                }
            });
        });
        qputenv("HF_ENDPOINT", address());
        qputenv("HF_HUB_CACHE", cache.path().toLocal8Bit());
        qputenv("HF_HUB_OFFLINE", "0");
    }

    test::Scratch cache;
    QByteArray content;
    QByteArray checksum;
    int requests = 0;

private:
    [[nodiscard]] QByteArray address() const {
        return "http://127.0.0.1:" + QByteArray::number(serverPort());
    }

    QByteArray answer(const QByteArrayList& request) {
        ++requests;
        const auto reply = [&](const QByteArray& head, const QByteArray& body = {}) -> QByteArray {
            return "HTTP/1.1 " + head +
                   "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) +
                   "\r\n\r\n" + body;
        };
        if (request[1] == "/maker/old/resolve/main/model.safetensors") {
            return reply("307 Moved\r\nLocation: /maker/net/resolve/main/model.safetensors");
        }
        if (request[1] == "/maker/net/resolve/main/model.safetensors") {
            return reply("302 Found\r\nLocation: " + address() + "/store\r\nX-Repo-Commit: " + commit +
                         "\r\nX-Linked-ETag: \"" + checksum + '"');
        }
        return request[1] == "/store" ? reply("200 OK", content) : reply("404 Not Found");
    }
};

QString fetch(const QString& modelId) {
    return hub::fetchWeights(modelId, {}, test::ignoreProgress);
}

} // namespace

class HubTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void downloadsOnceIntoTheStandardCache() {
        const LocalHub server(QByteArray("weights ").repeated(50'000));
        Progress last;
        const QString file =
            hub::fetchWeights("maker/net", {}, [&](const Progress& progress) { last = progress; });
        QCOMPARE(file, server.cache.path("models--maker--net/snapshots/" + commit + "/model.safetensors"));
        QVERIFY(test::readFile(file) == server.content);
        QVERIFY(last.done > 0 && last.done == last.total);

        const int requests = server.requests;
        qputenv("HF_HUB_OFFLINE", "1");
        QCOMPARE(fetch("maker/net"), file);
        VERIFY_CONTAINS(failureOf([] { fetch("maker/old"); }), "HF_HUB_OFFLINE");
        QCOMPARE(server.requests, requests);
    }

    void followsARenamedModel() {
        const LocalHub server("weights");
        QCOMPARE(test::readFile(fetch("maker/old")), "weights");
    }

    void keepsNothingOfWhatFailsItsChecksum() {
        LocalHub server("weights");
        server.content = "weighty";
        VERIFY_CONTAINS(failureOf([] { fetch("maker/net"); }), "does not match its checksum");
        server.checksum = "../../elsewhere";
        VERIFY_CONTAINS(failureOf([] { fetch("maker/net"); }), "gives no checksum");
        QVERIFY(!QDirIterator(server.cache.path(), QDir::Files | QDir::System, QDirIterator::Subdirectories)
                     .hasNext());
    }

    void aDownloadCanBeStopped() {
        const LocalHub server("weights");
        std::stop_source stop;
        QCOMPARE(runJob([&] {
                     return hub::fetchWeights("maker/net", stop.get_token(),
                                              [&](const Progress&) { stop.request_stop(); });
                 }).status,
                 JobStatus::Cancelled);
        QCOMPARE(hub::cachedWeights("maker/net"), "");
    }

    void aDefaultDownloadFallsBackButANamedOneFails() {
        const LocalHub server("weights");
        const test::SceneProject scenes(2);
        TrainOptions options = scenes.quickOptions(1);
        options.pretrained = "maker/absent";
        VERIFY_CONTAINS(failureOf([&] { train(options, {}); }), "status 404");

        options.pretrained.clear();
        options.model = "small";
        options.budget = {Budget::Unit::Minutes, 600};
        std::stop_source stop;
        QString notes;
        const RunRecord run = train(options, {stop.get_token(),
                                              [&](const TrainProgress& progress) {
                                                  notes += progress.notes.join(' ');
                                                  stop.request_stop();
                                              }})
                                  .run;
        VERIFY_CONTAINS(notes, "status 404. So it starts from scratch.");
        QCOMPARE(run.options["pretrained"], "none");
    }

    void aRunStartsFromWhatItDownloads() {
        const test::SceneProject scenes(2);
        TrainOptions options = scenes.quickOptions(1);
        const LocalHub server(test::readFile(train(options, {}).weights));
        options.pretrained = "maker/net";
        options.size.reset();
        const RunRecord run = train(options, {}).run;
        QCOMPARE(run.options["pretrained"], "maker/net");
        QCOMPARE(run.options["size"], 96);
    }
};

BOXWRIGHT_TEST_SUITE(HubTest)
#include "hub_test.moc"
