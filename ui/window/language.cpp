#include "ui/window/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

namespace cladewise {
namespace {

constexpr QStringView ownFolder = u":/i18n";

bool install(const QLocale& locale, const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    return translator->load(locale, name, QStringLiteral("_"), folder) &&
           QCoreApplication::installTranslator(translator);
}

} // namespace

QList<QLocale::Language> availableLanguages() {
    QList<QLocale::Language> languages;
    for (const QFileInfo& file : QDir(ownFolder.toString()).entryInfoList()) {
        languages << QLocale::codeToLanguage(file.baseName().section(u'_', 1));
    }
    return languages;
}

QString nameOf(QLocale::Language language) {
    // Qt's own names are of countries' varieties, such as "American English".
    const QString name = language == QLocale::English
                             ? QStringLiteral("English")
                             : QLocale(language).nativeLanguageName().section(u' ', 0, 0);
    return name.first(1).toUpper() + name.sliced(1);
}

void installLanguage(std::optional<QLocale::Language> language) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    const QLocale locale = language ? QLocale(*language) : QLocale();
    const QString own = QStringLiteral("cladewise");
    install(QLocale::English, own, ownFolder.toString()); // It has the plural forms of the source.
    if (install(locale, own, ownFolder.toString())) {
        install(locale, QStringLiteral("qtbase"),
                QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
}

} // namespace cladewise
