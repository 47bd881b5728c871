#include "studio/exchange/import_dialog.h"
#include "tests/studio/driver.h"
#include "tests/support/errors.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QPushButton>

using namespace boxwright;
using test::patience;

namespace {

QString headlineOf(const test::Driver& user) {
    const auto* headline = user.window.findChild<QLabel*>("importHeadline");
    return headline != nullptr && headline->isVisible() ? headline->text() : QString();
}

} // namespace

class ExchangeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anImportIsPreviewedMappedAndUndone() {
        test::Scratch scratch;
        scratch.writeImage("data/a.png", 100, 50);
        scratch.write("data/classes.txt", "cat\ndog\n");
        scratch.write("data/a.txt", "0 0.5 0.5 0.2 0.4\n1 0.2 0.2 0.1 0.1\n");
        const Project disk = Project::create(scratch.path("project"));
        test::Driver user(disk.folder());
        user.drop(scratch.path("data"));
        QTRY_VERIFY_WITH_TIMEOUT(headlineOf(user).contains("with 2 box"), patience);
        QVERIFY(disk.images().empty());

        const auto& classes = user.find<ClassMapTable>();
        classes.topLevelItem(0)->setText(2, "Katze");
        classes.topLevelItem(1)->setCheckState(0, Qt::Unchecked);
        QTRY_VERIFY_WITH_TIMEOUT(headlineOf(user).contains("with 1 box"), patience);
        user.click("confirmImport");
        QTRY_VERIFY_WITH_TIMEOUT(user.notice().contains("Added 1"), patience);
        QVERIFY(disk.classes().size() == 1 && disk.classes().front().name == "Katze" &&
                disk.labels().size() == 1);

        QTRY_VERIFY(user.window.findChild<ImportDialog*>() == nullptr);
        user.drop(scratch.path("data"));
        QTRY_VERIFY_WITH_TIMEOUT(headlineOf(user).contains("add nothing"), patience);
        QVERIFY(!user.find<QPushButton>("confirmImport").isEnabled());
        const auto& remembered = user.find<ClassMapTable>();
        QCOMPARE(remembered.classNames(), (ClassRenames{{"cat", "Katze"}, {"dog", ""}}));
        remembered.topLevelItem(1)->setCheckState(0, Qt::Checked);
        QTRY_VERIFY_WITH_TIMEOUT(user.find<QCheckBox>("replaceLabels").isVisible(), patience);
        user.find<QCheckBox>("replaceLabels").click();
        user.click("confirmImport");
        QTRY_VERIFY_WITH_TIMEOUT(user.notice().contains("Replaced the labels of 1"), patience);
        QCOMPARE(disk.labels().size(), 2U);
        user.document().undo();
        QTRY_VERIFY_WITH_TIMEOUT(disk.labels().size() == 1 && disk.classes().size() == 1, patience);
    }

    void thePreviewCountsPolygonsAndOffersToConfirmBackgrounds() {
        test::Scratch scratch;
        scratch.writeImage("data/a.png", 100, 50);
        scratch.writeImage("data/sky.png", 100, 50);
        scratch.write("data/classes.txt", "cat");
        scratch.write("data/a.txt", "0 0.4 0.5 0.6 0.3 0.5 0.7");
        const Project disk = Project::create(scratch.path("project"));
        test::Driver user(disk.folder());
        user.drop(scratch.path("data"));
        QTRY_VERIFY_WITH_TIMEOUT(headlineOf(user).contains("with 1 box"), patience);
        const auto& dialog = user.find<ImportDialog>();
        QCOMPARE(dialog.findChild<QTabWidget*>()->tabText(2), "Problems (1)");
        const auto& details = user.find<QLabel>("importDetails");
        VERIFY_CONTAINS(details.text(), "1 polygon");
        VERIFY_CONTAINS(details.text(), "Files: 4 used");
        user.find<QCheckBox>("confirmEmpty").click();
        QTRY_VERIFY_WITH_TIMEOUT(details.text().contains("1 labelled, 1 empty"), patience);
        user.click("confirmImport");
        QTRY_VERIFY_WITH_TIMEOUT(user.notice().contains("Added 2"), patience);
        QCOMPARE(std::ranges::count(disk.images(), ImageState::Done, &ImageRecord::state), 2);
    }

    void importedSuggestionsAreDashedUntilAccepted() {
        test::Scratch scratch;
        scratch.writeImage("data/a.png", 100, 50);
        scratch.write("data/classes.txt", "cat\n");
        scratch.write("data/a.txt", "0 0.5 0.5 0.2 0.4\n");
        const Project disk = Project::create(scratch.path("project"));
        test::Driver user(disk.folder());
        user.drop(scratch.path("data"));
        QTRY_VERIFY_WITH_TIMEOUT(headlineOf(user).contains("with 1 box"), patience);
        user.find<QCheckBox>("asSuggestions").click();
        QTRY_VERIFY_WITH_TIMEOUT(headlineOf(user).contains("1 suggestion"), patience);
        user.click("confirmImport");
        QTRY_VERIFY_WITH_TIMEOUT(user.notice().contains("1 suggestion"), patience);
        user.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&user.window));
        user.press(Qt::Key_2, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(user.labelCanvas().boxes().size(), 1U, patience);
        QVERIFY(user.labelCanvas().boxes()[0].line == Qt::DashLine && disk.labels().empty());
        user.press(Qt::Key_Return, Qt::ShiftModifier);
        QTRY_COMPARE_WITH_TIMEOUT(disk.labels().size(), 1U, patience);
    }
};

BOXWRIGHT_TEST_SUITE(ExchangeTest)
#include "exchange_test.moc"
