#include "core/engine/check/rectangles.h"
#include "core/engine/files/safetensors_model.h"
#include "core/engine/trainer.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QtEndian>

using namespace boxwright;

class ModelFileTest : public QObject {
    Q_OBJECT

    test::Scratch scratch_;
    ModelPlan plan_ = smallPlanForRectangles("yolov1-fast");

private Q_SLOTS:
    void initTestCase() {
        plan_.spec.classNames = {"<b>\"red\"", "grün", "蓝"};
        plan_.spec.nms = {.confidence = 0.6, .iou = 0.4, .classBlind = true};
        Trainer(plan_, {}, 1).saveModel(scratch_.filesystemPath("modèle.safetensors"));
    }

    void aModelFileDescribesItself() {
        const Detector loaded = Detector::load(scratch_.filesystemPath("modèle.safetensors"), {});
        QVERIFY(loaded.spec() == plan_.spec);
        const Batch batch = drawRectangles(2, plan_.spec.input, 1);
        QVERIFY(loaded.propose(batch, 0, 3000) == Trainer(plan_, {}, 1).detector().propose(batch, 0, 3000));
    }

    void theLevelsOfTrainingAreKept() {
        const auto file = scratch_.filesystemPath("levels.safetensors");
        for (const LevelRule& levels : {LevelRule(Levels{-0.25, 31200}), LevelRule(BitDepthLevels())}) {
            ModelPlan plan = plan_;
            plan.spec.levels = levels;
            Trainer(plan, {}, 1).saveModel(file);
            const WeightsId id = readSafetensorsHeader(file).weights;
            rewriteSafetensors(file, file, 0.3);
            QVERIFY(id && readSafetensorsHeader(file).weights == id);
            QVERIFY(readSafetensorsHeader(file).spec.levels == levels);
        }
        // As in the files of version 0.1.0.
        QVERIFY(!test::readFile(scratch_.path("levels.safetensors")).contains("levels"));
    }

    void damagedFilesAreRefused_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<ErrorCode>("code");
        const QByteArray good = test::readFile(scratch_.path("modèle.safetensors"));
        const auto changed = [&](const char* from, const char* to) {
            return QByteArray(good).replace(from, to);
        };
        QTest::newRow("empty") << QByteArray() << ErrorCode::NotSafetensors;
        QTest::newRow("text") << QByteArray("This is not a model.") << ErrorCode::NotSafetensors;
        QTest::newRow("cut in the header") << good.left(100) << ErrorCode::ModelCutShort;
        QTest::newRow("cut in the weights") << good.chopped(4) << ErrorCode::ModelCutShort;
        QTest::newRow("a header that is no JSON")
            << changed("\"dtype\":", "\"dtype\";") << ErrorCode::ModelBroken;
        QTest::newRow("another program's")
            << changed("\"boxwright\"", "\"something\"") << ErrorCode::NotOurModel;
        QTest::newRow("other shapes") << changed(R"(boxes\":2)", R"(boxes\":3)") << ErrorCode::ModelWeights;
        QTest::newRow("a setting out of range")
            << changed(R"(boxes\":2)", R"(boxes\":0)") << ErrorCode::ModelValue;
        const qsizetype weights = 8 + qFromLittleEndian<qint64>(good.constData());
        for (const auto& [name, byte] :
             {std::pair("zeroed weights", '\0'), {"weights that are no numbers", '\xff'}}) {
            QTest::newRow(name) << good.first(weights) + QByteArray(good.size() - weights, byte)
                                << ErrorCode::ModelWeights;
        }
        QTest::newRow("an unknown backbone") << changed(R"(\"own\")", R"(\"vit\")") << ErrorCode::ModelValue;
        QTest::newRow("newer") << changed(R"(version\":1)", R"(version\":9)") << ErrorCode::ModelTooNew;
    }

    void damagedFilesAreRefused() {
        QFETCH(QByteArray, content);
        QFETCH(ErrorCode, code);
        scratch_.write("damaged", content);
        QCOMPARE(test::codeThrownBy([&] { Detector::load(scratch_.filesystemPath("damaged"), {}); }), code);
    }

    void aModelFileIsNoCheckpoint() {
        Trainer trainer(plan_, {}, 1);
        const auto file = scratch_.filesystemPath("modèle.safetensors");
        QCOMPARE(test::codeThrownBy([&] { trainer.restoreCheckpoint(file); }), ErrorCode::NoTrainingState);
    }

    void aFullDiskLeavesTheOldFileWhole() {
        if (!QFile::exists("/dev/full")) {
            QSKIP("There is no device that is always full");
        }
        const QString file = scratch_.write("full/last.safetensors", "the old checkpoint");
        QVERIFY(QFile::link("/dev/full", file + ".partial"));
        QCOMPARE(test::codeThrownBy([&] { Trainer(plan_, {}, 1).saveCheckpoint(file.toStdU16String(), {}); }),
                 ErrorCode::FileUnwritable);
        QCOMPARE(test::readFile(file), "the old checkpoint");
        QCOMPARE(QDir(scratch_.path("full")).entryList(QDir::Files | QDir::System),
                 QStringList{"last.safetensors"});
    }
};

BOXWRIGHT_TEST_SUITE(ModelFileTest)
#include "model_file_test.moc"
