#include "ui/window/appearance.h"

#include "ui/widgets/parts.h"
#include "ui/window/language.h"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QPalette>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace cladewise {
namespace {

struct ThemeColour {
    QStringView name;
    QRgb light;
    QRgb dark;
};

/// By the names that resources/style.qss uses.
constexpr auto themeColours = std::to_array<ThemeColour>({
    {u"paper", 0xFFFFFF, 0x1B2027},        {u"stripe", 0xF7F9FA, 0x20262E},
    {u"window", 0xF5F7F9, 0x232931},       {u"button", 0xFBFCFD, 0x2E3640},
    {u"hover", 0xEDF2F7, 0x2C3540},        {u"pressed", 0xDDE6EF, 0x364454},
    {u"line", 0xDCE1E7, 0x39424D},         {u"border", 0xC5CCD4, 0x4D5865},
    {u"ink", 0x1F2933, 0xE4E8ED},          {u"softInk", 0x5B6773, 0xA3AEBA},
    {u"faintInk", 0x808C99, 0x7A8694},     {u"title", 0x16405F, 0xBBDCF5},
    {u"accent", 0x1B649E, 0x5AA9E6},       {u"primary", 0x1B649E, 0x2470AE},
    {u"primaryHover", 0x15517F, 0x2B7CBE}, {u"caution", 0x9A4B00, 0xF0B070},
    {u"notice", 0xE6F4EC, 0x1D3A2B},       {u"noticeLine", 0xB5DCC4, 0x2F5E45},
    {u"warning", 0xFFF5DC, 0x41361A},      {u"warningLine", 0xEDD699, 0x6B5826},
    {u"error", 0xFDEAEA, 0x472427},        {u"errorLine", 0xEEB4B4, 0x773A3F},
});

/// Invalid for a name that is not listed.
QColor colourOf(QStringView name, Theme theme) {
    const auto* found = std::ranges::find(themeColours, name, &ThemeColour::name);
    return found == themeColours.end() ? QColor()
                                       : QColor(theme == Theme::Dark ? found->dark : found->light);
}

QPalette paletteOf(Theme theme) {
    const auto colour = [theme](QStringView name) { return colourOf(name, theme); };
    QPalette palette(colour(u"button"), colour(u"window"));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colour(u"ink"));
        palette.setColor(QPalette::Disabled, role, colour(u"faintInk"));
    }
    palette.setColor(QPalette::Base, colour(u"paper"));
    palette.setColor(QPalette::AlternateBase, colour(u"stripe"));
    palette.setColor(QPalette::PlaceholderText, colour(u"faintInk"));
    palette.setColor(QPalette::Highlight, colour(u"accent"));
    palette.setColor(QPalette::HighlightedText, colour(u"paper"));
    palette.setColor(QPalette::Link, colour(u"accent"));
    return palette;
}

QString styleSheetOf(Theme theme) {
    QFile file(QStringLiteral(":/style.qss"));
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const ThemeColour& colour : themeColours) {
        sheet.replace(QRegularExpression(QStringLiteral("@%1\\b").arg(colour.name)),
                      colourOf(colour.name, theme).name());
    }
    return sheet;
}

Theme desktopTheme() {
    QApplication::setPalette(QPalette()); // With no colour set, the desktop's all come back.
    return currentTheme();
}

} // namespace

void applyTheme(std::optional<Theme> theme) {
    const Theme chosen = theme ? *theme : desktopTheme();
    QApplication::setPalette(paletteOf(chosen));
    qApp->setStyleSheet(styleSheetOf(chosen));
}

void setUpAppearance() {
    QApplication::setApplicationName(QStringLiteral("cladewise"));
    QApplication::setApplicationDisplayName(QStringLiteral("Cladewise"));
    QApplication::setApplicationVersion(QStringLiteral(CLADEWISE_VERSION));
    QApplication::setDesktopFileName(QStringLiteral("org.cladewise.Cladewise"));
    QApplication::setWindowIcon(themeIcon(QStringLiteral("cladewise")));

    installLanguage(QLocale::English);
    QApplication::setStyle(QStringLiteral("Fusion"));
    applyTheme(std::nullopt);
}

} // namespace cladewise
