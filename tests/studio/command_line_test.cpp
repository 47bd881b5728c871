#include "studio/cli/table.h"
#include "tests/studio/driver.h"
#include "tests/support/errors.h"
#include "tests/support/fake_model.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>

using namespace boxwright;

/// Runs the real program, without a display.
class CommandLineTest : public QObject {
    Q_OBJECT

    test::Scratch scratch_;
    QProcess process_;

    void start(const QString& arguments) {
        process_.start(QCoreApplication::applicationDirPath() + "/boxwright",
                       QProcess::splitCommand(arguments));
    }

    int statusOf(const QString& arguments) {
        start(arguments);
        process_.waitForFinished(test::patience);
        return process_.exitStatus() == QProcess::NormalExit ? process_.exitCode() : -1;
    }

    QJsonValue jsonOf(const QString& arguments) {
        if (statusOf(arguments + " --json") != 0) {
            throw std::runtime_error(process_.readAllStandardError().toStdString());
        }
        return QJsonValue::fromJson(process_.readAllStandardOutput());
    }

    /// Returns the run's number once it has a model.
    int startLongRun() {
        const int run = static_cast<int>(jsonOf("info p")["runs"].toArray().size()) + 1;
        start("train p --size 96 --epochs 100000");
        const QString model = scratch_.path(QString("p/runs/%1/best.safetensors").arg(run));
        return QTest::qWaitFor([&] { return QFile::exists(model); }, test::patience) ? run : 0;
    }

private Q_SLOTS:
    void initTestCase() {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "no-display");
        environment.insert("LANGUAGE", "en");
        environment.insert("XDG_CONFIG_HOME", scratch_.path("settings"));
        process_.setProcessEnvironment(environment);
        process_.setWorkingDirectory(scratch_.path());
        QCOMPARE(jsonOf("sample p --images 10")["images"].toInt(), 10);
    }

    void helpAndMessagesFollowTheSystemsLanguageUnlessOneIsChosen() {
        const QProcessEnvironment usual = process_.processEnvironment();
        const auto back = qScopeGuard([&] { process_.setProcessEnvironment(usual); });
        QProcessEnvironment german = usual;
        german.insert("LANGUAGE", "de");
        german.insert("LC_ALL", "de_AT.UTF-8");
        german.insert("XDG_CONFIG_HOME", scratch_.path("other settings"));
        process_.setProcessEnvironment(german);
        QCOMPARE(statusOf("train --help"), 0);
        VERIFY_CONTAINS(process_.readAllStandardOutput(), "Beispiele:\n  boxwright train cells");
        QCOMPARE(statusOf("info absent"), 1);
        VERIFY_CONTAINS(process_.readAllStandardError(), "kein Projekt");

        scratch_.write("other settings/Boxwright/Boxwright.conf", "[General]\nlanguage=zh_CN\n");
        QCOMPARE(statusOf("info absent"), 1);
        VERIFY_CONTAINS(process_.readAllStandardError(), "项目");
    }

    void auditAndThresholdHaveTheirKeys() {
        const test::SceneProject scenes;
        scenes.importPredictions(Split::Val, [](std::vector<ScoredImage>& images) {
            images[0].detections.push_back({{0, 0, 9, 9}, 1, 0.95});
        });
        const QString run = QString(" \"%1\" --run 1").arg(scenes.folder());
        const QJsonValue suspect = jsonOf("audit" + run)[0];
        QVERIFY(QFile::exists(suspect["image"].toString()) && suspect["score"].toDouble() > 0);
        QCOMPARE(suspect["kind"], "missing");
        QCOMPARE(suspect["class"], "bolt");
        QCOMPARE(suspect["bbox"], (QJsonArray{0, 0, 9, 9}));

        QCOMPARE(jsonOf("eval" + run)["confusion"][0],
                 (QJsonObject{{"label", QJsonValue()}, {"predicted", "bolt"}, {"count", 1}}));
        const QJsonValue chosen = jsonOf("threshold" + run + " --recall 1 --per-class");
        QCOMPARE(chosen["classes"]["bolt"]["false_alarms"], 1);
        QCOMPARE(statusOf("threshold" + run + " --precision 1"), 1);
        QCOMPARE(statusOf("threshold" + run + " --save"), 1);
    }

    void theWholeLoopHasItsKeys() {
        const QJsonObject trained = jsonOf("train p --size 96 --epochs 2 --confidence 0").toObject();
        for (const char* key : {"run", "epochs", "seconds", "images_per_second", "map50", "map"}) {
            QVERIFY2(trained[key].isDouble(), key);
        }
        QVERIFY(trained["losses"]["background"].isDouble());

        const QJsonValue scored = jsonOf("eval p --save results.json");
        QCOMPARE(scored["map"], trained["map"]);
        QCOMPARE(scored["coco"].toArray().size(), 12);
        QVERIFY(scored["errors"]["miss"]["dap"].isDouble());

        QCOMPARE(jsonOf("import-predictions p results.json")["run"].toInt(), 2);
        const QJsonValue compared = jsonOf("compare p 1 2");
        COMPARE_NEAR(compared["difference"].toDouble(1), 0, 1e-9);
        QVERIFY(compared["runs"][0]["milliseconds"].isDouble() && compared["better"].isNull());
        QCOMPARE(jsonOf("report p report.html")["file"], "report.html");

        const int boxes = jsonOf("export p out --format coco")["boxes"].toInt();
        QCOMPARE(jsonOf("import copy out")["boxes"].toInt(), boxes);
        const QJsonValue info = jsonOf("info copy");
        QCOMPARE(info["boxes"].toInt(), boxes);
        QCOMPARE(info["splits"]["val"].toInt(), 2);
        QCOMPARE(info["classes"].toObject().keys(), QStringList({"bolt", "nut", "washer"}));
        COMPARE_NEAR(jsonOf("eval copy --predictions results.json")["map"].toDouble(-1),
                     scored["map"].toDouble(), 1e-9);

        const QJsonValue found = jsonOf("detect p/runs/1/best.safetensors out/test absent.png --out found");
        QVERIFY(found[0]["error"].isNull());
        QCOMPARE(found[0]["detections"][0]["bbox"].toArray().size(), 4);
        VERIFY_CONTAINS(found[1]["error"].toString(), "absent.png");
        QCOMPARE(QJsonValue::fromJson(test::readFile(scratch_.path("found/detections.json"))), found);
        QCOMPARE(QDir(scratch_.path("found/annotated")).entryList(QDir::Files).size(), 1);
        QCOMPARE(jsonOf("export-model p model.onnx")["run"], 1);
    }

    void mistakesHaveTheirStatusAndCause_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("train") << 2 << "PROJECT";
        QTest::newRow("trian p") << 2 << "not expected";
        QTest::newRow("train p --epochs 1 --minutes 1") << 2 << "excludes";
        QTest::newRow("train p --minutes nan") << 2 << "not a number";
        QTest::newRow("train p --resume 1 --seed 4") << 2 << "excludes";
        QTest::newRow("export p elsewhere --format gif") << 2 << "gif";
        QTest::newRow("train p --device cuda:99") << 1 << "GPU";
        QTest::newRow("eval p --run 77") << 1 << "no run 77";
        QTest::newRow("info absent") << 1 << "no project at absent";
        QTest::newRow("import never absent") << 1 << "absent";
        QTest::newRow("sample p") << 1 << "not empty";
        QTest::newRow("detect p/project.sqlite p/images") << 1 << "p/project.sqlite: ";
    }

    void mistakesHaveTheirStatusAndCause() {
        QFETCH(QString, cause);
        QTEST(statusOf(QTest::currentDataTag()), "status");
        VERIFY_CONTAINS(process_.readAllStandardError(), cause);
        QVERIFY(!QFile::exists(scratch_.path("never")));
    }

    void aTableFitsItsCellsInAnyScript() {
        QCOMPARE(cli::table({{"类别", "数量"}, {"Würmer", "7"}, {"", "12345"}}),
                 (QStringList{"类别     数量", "Würmer      7", "        12345"}));
    }

    void countsAreInPlainEnglish() {
        QCOMPARE(statusOf("info p"), 0);
        VERIFY_CONTAINS(process_.readAllStandardOutput(), "Split val: 2 images\nSplit test: 1 image\n");
    }

    void aSignalStopsARunCleanly() {
        const int run = startLongRun();
        process_.terminate();
        QVERIFY(process_.waitForFinished(test::patience));
        QCOMPARE(process_.exitCode(), 130);
        QCOMPARE(jsonOf("info p")["runs"][run - 1]["status"].toString(), "stopped");
    }

    void aKilledRunShowsAsInterruptedAndResumes() {
        const int run = startLongRun();
        process_.kill();
        QVERIFY(process_.waitForFinished(test::patience));
        const QJsonValue killed = jsonOf("info p")["runs"][run - 1];
        QCOMPARE(killed["status"].toString(), "interrupted");
        const int epochs = static_cast<int>(killed["epochs"].toDouble()) + 2;
        QCOMPARE(jsonOf(QString("train p --resume %1 --epochs %2").arg(run).arg(epochs))["epochs"].toDouble(),
                 epochs);
    }

    void anImportAccountsForItsFilesAndAModelIsAdded() {
        scratch_.writeImage("pets/a.png", 64, 64);
        scratch_.writeImage("pets/b.png", 64, 32);
        scratch_.write("pets/classes.txt", "cat\n");
        scratch_.write("pets/a.txt", "0 0.5 0.5 0.5 0.5\n");
        scratch_.write("pets/b.txt", "");
        scratch_.write("pets/more.parquet", "PAR1");
        const QJsonValue imported = jsonOf("import q pets");
        QVERIFY(imported["labelled"] == 1 && imported["empty"] == 1 && imported["splits"]["made"] == 2);
        QVERIFY(imported["files"]["used"] == 5 && imported["files"]["reported"] == 1);
        QCOMPARE(imported["unread"], 1);
        QCOMPARE(jsonOf("import r pets --as-suggestions")["suggestions"], 1);

        test::FakeModel{.boxes = {{{16, 16, 48, 48}, 1, 0.9}}}.write(scratch_.path("pets.onnx"));
        const QJsonValue added = jsonOf("add-model q pets.onnx --name Pets --class dog=cat --class cat=");
        QVERIFY(added["run"] == 1 && added["classes"]["dog"] == "cat" && added["classes"]["cat"].isNull());
        QCOMPARE(jsonOf("info q")["runs"][0]["kind"], "added");
        QCOMPARE(jsonOf("detect pets.onnx pets/a.png")[0]["detections"][0]["class"], "dog");
    }
};

BOXWRIGHT_TEST_SUITE(CommandLineTest)
#include "command_line_test.moc"
