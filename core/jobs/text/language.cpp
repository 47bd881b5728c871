#include "core/jobs/text/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

#include <mutex>

namespace boxwright {
namespace {

constexpr QLatin1StringView key("language");
constexpr QLatin1StringView folder(":/i18n");

/// Qt 6.10's own gives no translation while another thread is asking for one.
class WaitingTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* text, const char* comment, int count) const override {
        const std::scoped_lock lock(mutex_);
        return QTranslator::translate(context, text, comment, count);
    }

private:
    mutable std::mutex mutex_;
};

} // namespace

QStringList languages() {
    QStringList codes;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"boxwright_*.qm"})) {
        codes << file.baseName().section('_', 1);
    }
    return codes;
}

QString chosenLanguage() {
    return QSettings().value(key).toString();
}

void chooseLanguage(const QString& code) {
    QSettings().setValue(key, code);
}

void installTranslations() {
    const QString chosen = chosenLanguage();
    auto* own = new WaitingTranslator(QCoreApplication::instance());
    // English has a file too, for its plural forms.
    if (!own->load(chosen.isEmpty() ? QLocale::system() : QLocale(chosen), "boxwright", "_", folder) &&
        !own->load("boxwright_en", folder)) {
        return;
    }
    QCoreApplication::installTranslator(own);
    auto* qt = new WaitingTranslator(QCoreApplication::instance());
    if (qt->load("qtbase_" + own->language(), QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(qt);
    }
}

} // namespace boxwright
