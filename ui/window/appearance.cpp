#include "ui/window/appearance.h"

#include "ui/figures/style.h"
#include "ui/widgets/parts.h"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QLibraryInfo>
#include <QPalette>
#include <QTranslator>

namespace cladewise {
namespace {

void installTranslation(QApplication& application, const QLocale& locale, const QString& name,
                        const QString& folder) {
    auto* translator = new QTranslator(&application);
    if (translator->load(locale, name, QStringLiteral("_"), folder)) {
        QApplication::installTranslator(translator);
    }
}

/// Light whatever the desktop is, since figures are shown as they will be printed.
QPalette lightPalette() {
    QPalette palette(QColor(0xFB, 0xFC, 0xFD), QColor(0xF5, 0xF7, 0xF9));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, style::ink);
        palette.setColor(QPalette::Disabled, role, style::outline);
    }
    palette.setColor(QPalette::Base, style::paper);
    palette.setColor(QPalette::AlternateBase, QColor(0xF7, 0xF9, 0xFA));
    palette.setColor(QPalette::PlaceholderText, QColor(0x76, 0x82, 0x8E));
    palette.setColor(QPalette::Highlight, QColor(0x1B, 0x64, 0x9E));
    palette.setColor(QPalette::HighlightedText, style::paper);
    return palette;
}

} // namespace

void setUpAppearance(QApplication& application) {
    QApplication::setApplicationName(QStringLiteral("cladewise"));
    QApplication::setApplicationDisplayName(QStringLiteral("Cladewise"));
    QApplication::setApplicationVersion(QStringLiteral(CLADEWISE_VERSION));
    QApplication::setWindowIcon(themeIcon(QStringLiteral("cladewise")));

    // English supplies the plural forms wherever the user's language has no translation.
    for (const QLocale& locale : {QLocale(QLocale::English), QLocale()}) {
        installTranslation(application, locale, QApplication::applicationName(),
                           QStringLiteral(":/i18n"));
    }
    installTranslation(application, QLocale(), QStringLiteral("qtbase"),
                       QLibraryInfo::path(QLibraryInfo::TranslationsPath));

    QApplication::setStyle(QStringLiteral("Fusion"));
    QApplication::setPalette(lightPalette());
    if (QFile sheet(QStringLiteral(":/style.qss")); sheet.open(QIODevice::ReadOnly)) {
        application.setStyleSheet(QString::fromUtf8(sheet.readAll()));
    }
}

} // namespace cladewise
