#include "core/hub/hub.h"
#include "core/jobs/train/starting_point.h"
#include "tests/core/jobs/local_hub.h"
#include "tests/support/errors.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace boxwright;
using test::failureOf;
using test::LocalHub;

namespace {

QString fetch(const QString& modelId) {
    return hub::fetchWeights(modelId, {}, forHub(test::ignoreProgress));
}

} // namespace

class HubTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void downloadsOnceIntoTheStandardCache() {
        LocalHub server(QByteArray("weights ").repeated(50'000));
        Progress last;
        const QString file =
            hub::fetchWeights("maker/net", {}, forHub([&](const Progress& progress) { last = progress; }));
        QCOMPARE(file,
                 server.cache.path("models--maker--net/snapshots/" + server.commit + "/model.safetensors"));
        QVERIFY(test::readFile(file) == server.content);
        QVERIFY(last.done > 0 && last.done == last.total);

        const qsizetype requests = server.requests.size();
        qputenv("HF_HUB_OFFLINE", "1");
        QCOMPARE(fetch("maker/net"), file);
        VERIFY_CONTAINS(failureOf([] { fetch("maker/old"); }), "HF_HUB_OFFLINE");
        QCOMPARE(server.requests.size(), requests);
    }

    void followsARenamedModel() {
        LocalHub server("weights");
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

    void passingFaultsAreTriedAgainFiveTimes() {
        LocalHub server("weights");
        const QByteArray busy = test::httpReply("503 Busy\r\nRetry-After: 0", "later");
        server.faults = QByteArrayList(6, busy);
        VERIFY_CONTAINS(failureOf([] { fetch("maker/net"); }), "status 503");
        QCOMPARE(server.requests.size(), 6);

        server.faults = QByteArrayList(5, busy);
        server.store.faults = {test::httpReply("429 Slow down\r\nRetry-After: 0", "later"), busy};
        QCOMPARE(test::readFile(fetch("maker/net")), "weights");

        server.requests.clear();
        VERIFY_CONTAINS(failureOf([] { fetch("maker/absent"); }), "status 404");
        QCOMPARE(server.requests.size(), 1);
    }

    void theWaitIsWhatTheServerAsksAndCanBeStopped_data() {
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<QString>("seconds");
        const QString date = QLocale::c().toString(QDateTime::currentDateTimeUtc().addSecs(299),
                                                   "ddd, dd MMM yyyy hh:mm:ss 'GMT'");
        QTest::newRow("date") << "Retry-After: " + date.toLatin1() << "2\\d\\d";
        QTest::newRow("seconds") << QByteArray("Retry-After: 120") << "120";
        QTest::newRow("limit") << QByteArray(R"(RateLimit: "resolvers";r=0;t=55)") << "55";
        QTest::newRow("none") << QByteArray("Server: local") << "1";
    }

    void theWaitIsWhatTheServerAsksAndCanBeStopped() {
        QFETCH(QByteArray, header);
        QFETCH(QString, seconds);
        LocalHub server("weights");
        server.faults = {test::httpReply("429 Slow down\r\n" + header)};
        std::stop_source stop;
        QString stage;
        const OnProgress stopAtOnce = [&](const Progress& progress) {
            stage = progress.stage;
            stop.request_stop();
        };
        QCOMPARE(runJob([&] {
                     return hub::fetchWeights("maker/net", stop.get_token(), forHub(stopAtOnce));
                 }).status,
                 JobStatus::Cancelled);
        VERIFY_CONTAINS(stage, QRegularExpression("again in " + seconds + " s"));
        QCOMPARE(server.requests.size(), 1);
    }

    void aCutDownloadResumes_data() {
        QTest::addColumn<bool>("knowsRanges");
        QTest::newRow("where it was cut") << true;
        QTest::newRow("from the start") << false;
    }

    void aCutDownloadResumes() {
        QFETCH(bool, knowsRanges);
        LocalHub server("0123456789");
        server.knowsRanges = knowsRanges;
        server.store.faults = {test::httpReply("200 OK", server.content).chopped(6)};
        QCOMPARE(test::readFile(fetch("maker/net")), "0123456789");
        QCOMPARE(test::headerOf(server.store.requests.at(1), "range"), "bytes=4-");
    }

    void theTokenGoesOnlyToTheEndpoint() {
        LocalHub server("weights");
        server.faults = {test::httpReply("401 Unauthorized")};
        VERIFY_CONTAINS(failureOf([] { fetch("maker/old"); }), "HF_TOKEN");
        QCOMPARE(test::headerOf(server.requests.takeFirst(), "authorization"), "");
        qputenv("HF_TOKEN", "made-up\n");
        QCOMPARE(test::readFile(fetch("maker/old")), "weights");
        QCOMPARE(server.requests.size(), 3);
        for (const QByteArray& request : server.requests) {
            QCOMPARE(test::headerOf(request, "authorization"), "Bearer made-up");
        }
        QVERIFY(!server.store.requests.at(0).contains("made-up"));
    }

    void aMirrorMayEndInASlashAndLeaveItsTagUnquoted() {
        LocalHub server("weights");
        qputenv("HF_ENDPOINT", server.address() + '/');
        server.tagForm = "%1";
        QCOMPARE(test::readFile(fetch("maker/net")), "weights");
        server.tagForm = "W/\"%1\"";
        QCOMPARE(test::readFile(fetch("maker/old")), "weights");
    }

    void aRedirectLeadsToNoLocalFile() {
        LocalHub server("weights");
        const QByteArray file = QUrl::fromLocalFile(server.cache.write("local", "weights")).toEncoded();
        server.store.faults = {test::httpReply("302 Found\r\nLocation: " + file)};
        VERIFY_CONTAINS(failureOf([] { fetch("maker/net"); }), "unsafe address");
    }

    void aPrivateCertificateAndAProxyAreHonoured() {
        const test::LocalCertificate certificate;
        LocalHub server("weights", &certificate);
        VERIFY_CONTAINS(failureOf([] { fetch("maker/net"); }), "SSL handshake failed");
        qputenv("SSL_CERT_FILE", server.cache.path("absent.pem").toLocal8Bit());
        VERIFY_CONTAINS(failureOf([] { fetch("maker/net"); }), "absent.pem");

        qputenv("SSL_CERT_FILE", certificate.file.toLocal8Bit());
        test::LocalProxy proxy;
        qputenv("HTTPS_PROXY", "http://127.0.0.1:" + QByteArray::number(proxy.serverPort()));
        QCOMPARE(test::readFile(fetch("maker/net")), "weights");
        QCOMPARE(proxy.ports, (QSet{server.serverPort(), server.store.serverPort()}));

        proxy.ports.clear();
        qputenv("NO_PROXY", "other.invalid, 127.0.0.1");
        QCOMPARE(test::readFile(fetch("maker/old")), "weights");
        QVERIFY(proxy.ports.isEmpty());
    }

    void aDownloadCanBeStopped() {
        LocalHub server("weights");
        std::stop_source stop;
        QCOMPARE(runJob([&] {
                     return hub::fetchWeights("maker/net", stop.get_token(),
                                              forHub([&](const Progress&) { stop.request_stop(); }));
                 }).status,
                 JobStatus::Cancelled);
        QCOMPARE(hub::cachedWeights("maker/net"), "");
    }

    void aDefaultDownloadFallsBackButANamedOneFails() {
        LocalHub server("weights");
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
        LocalHub server(test::readFile(train(options, {}).weights));
        options.pretrained = "maker/net";
        options.size.reset();
        const RunRecord run = train(options, {}).run;
        QCOMPARE(run.options["pretrained"], "maker/net");
        QCOMPARE(run.options["size"], 96);
    }
};

BOXWRIGHT_TEST_SUITE(HubTest)
#include "hub_test.moc"
