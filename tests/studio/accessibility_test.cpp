#include "core/jobs/text/language.h"
#include "tests/studio/driver.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenuBar>
#include <QScrollBar>
#include <QTranslator>

#include <future>

using namespace boxwright;

namespace {

template <class... Kinds>
bool isOneOf(const QObject* object) {
    return ((qobject_cast<const Kinds*>(object) != nullptr) || ...);
}

/// Without the inner parts of Qt's own widgets.
QList<QWidget*> controlsOf(const QWidget& window) {
    QList<QWidget*> controls = window.findChildren<QWidget*>();
    controls.removeIf([](const QWidget* widget) {
        for (const QWidget* parent = widget->parentWidget(); parent != nullptr;
             parent = parent->parentWidget()) {
            if (isOneOf<QComboBox, QAbstractSpinBox, QLineEdit, QAbstractItemView, QMenuBar>(parent)) {
                return true;
            }
        }
        return isOneOf<QScrollBar, QHeaderView>(widget) ||
               !isOneOf<QAbstractButton, QAbstractSlider, QAbstractSpinBox, QAbstractItemView, QComboBox,
                        QLineEdit, Canvas>(widget);
    });
    return controls;
}

QString placeOf(const QWidget* widget) {
    QString place =
        widget->accessibleName() + widget->property("text").toString() + '#' + widget->objectName();
    for (; widget != nullptr && place.count('<') < 5; widget = widget->parentWidget()) {
        place += QString(" < ") + widget->metaObject()->className();
    }
    return place;
}

bool hasToolTip(const QWidget* widget) {
    return widget != nullptr && (!widget->toolTip().isEmpty() || hasToolTip(widget->parentWidget()));
}

/// Installed first, it is asked only for what no other translator has.
class Leftovers : public QTranslator {
public:
    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* text, const char* /*comment*/,
                      int /*count*/) const override {
        if (const std::scoped_lock lock(mutex_); !QByteArrayView(context).startsWith('Q')) {
            texts_ << QString("%1: %2").arg(context, text);
        }
        return {};
    }
    [[nodiscard]] QStringList texts() const {
        const std::scoped_lock lock(mutex_);
        return texts_;
    }

private:
    mutable std::mutex mutex_;
    mutable QStringList texts_;
};

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

    test::SceneProject scenes_;

private Q_SLOTS:
    void initTestCase() { train(scenes_.quickOptions(1), {}); }

    void everyControlHasANameAndTakesTheKeyboard() {
        const test::Driver user(scenes_.folder());
        const QList<QWidget*> controls = controlsOf(user.window);
        QCOMPARE_GT(controls.size(), 100);
        QStringList faults;
        for (QWidget* control : controls) {
            // Qt gives a combo box's value as its name.
            const bool isNamed =
                isOneOf<QComboBox>(control)
                    ? !control->accessibleName().isEmpty()
                    : !QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty();
            const auto* button = qobject_cast<QAbstractButton*>(control);
            if (!isNamed) {
                faults << "no name: " + placeOf(control);
            }
            // Tab reaches one button of a group, and the arrows the others.
            if ((control->focusPolicy() & Qt::TabFocus) == 0 &&
                (button == nullptr || button->group() == nullptr)) {
                faults << "no Tab: " + placeOf(control);
            }
            if (isOneOf<QComboBox, QAbstractSpinBox, QCheckBox, QAbstractSlider>(control) &&
                !hasToolTip(control)) {
                faults << "no tooltip: " + placeOf(control);
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable('\n' + faults.join('\n')));
    }

    void everyTextOnEveryPageIsFoundInEachLanguage_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("German") << "de";
        QTest::newRow("Chinese") << "zh_CN";
    }

    void everyTextOnEveryPageIsFoundInEachLanguage() {
        QFETCH(QString, language);
        Leftovers leftovers;
        QCoreApplication::installTranslator(&leftovers);
        chooseLanguage(language);
        installTranslations();
        {
            test::Driver user(scenes_.folder());
            for (const Qt::Key page : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_5, Qt::Key_4}) {
                user.press(page, Qt::ControlModifier);
            }
            QTRY_VERIFY_WITH_TIMEOUT(user.find<QWidget>("findThreshold").isVisible(), test::patience);
        }
        const QStringList missing = leftovers.texts();
        QVERIFY2(missing.isEmpty(), qPrintable(missing.join('\n')));
    }

    void twoThreadsAtOnceBothGetTheTranslation() {
        chooseLanguage("de");
        installTranslations();
        const auto countUntranslated = [] {
            int count = 0;
            for (int time = 0; time < 100'000; ++time) {
                count += QCoreApplication::translate("boxwright::FilterPanel", "State") == "Status" ? 0 : 1;
            }
            return count;
        };
        std::future<int> other = std::async(std::launch::async, countUntranslated);
        const int own = countUntranslated();
        QCOMPARE(own + other.get(), 0);
    }

    void cleanup() { qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>()); }
};

BOXWRIGHT_TEST_SUITE(AccessibilityTest)
#include "accessibility_test.moc"
