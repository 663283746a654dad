#include "ui/window/preferences.h"

#include <QAction>
#include <QDir>
#include <QMainWindow>
#include <QSplitter>

namespace cladewise {
namespace {

constexpr QStringView recentKey = u"recentProjects";
constexpr QStringView themeKey = u"theme";
constexpr QStringView languageKey = u"language";
constexpr QStringView geometryKey = u"layout/geometry";
constexpr qsizetype mostRecent = 8;

QString nameOf(Theme theme) {
    return theme == Theme::Dark ? QStringLiteral("dark") : QStringLiteral("light");
}

QString layoutKey(const QObject& part) {
    return QStringLiteral("layout/") + part.objectName();
}

template <class Part>
QList<Part*> namedParts(const QMainWindow& window) {
    QList<Part*> parts = window.findChildren<Part*>();
    parts.removeIf([](const Part* part) { return part->objectName().isEmpty(); });
    return parts;
}

} // namespace

Preferences::Preferences(const QString& folder)
    : scratch_(folder.isEmpty() ? std::make_unique<QTemporaryDir>() : nullptr),
      settings_(QDir(scratch_ ? scratch_->path() : folder).filePath(QStringLiteral("settings.ini")),
                QSettings::IniFormat) {}

QString Preferences::recoveryFolder() const {
    return QFileInfo(settings_.fileName()).dir().filePath(QStringLiteral("recovery"));
}

QStringList Preferences::recentProjects() const {
    settings_.sync();
    return settings_.value(recentKey).toStringList();
}

void Preferences::addRecentProject(const QString& path) {
    QStringList paths = QStringList{path} + recentProjects();
    paths.removeDuplicates();
    settings_.setValue(recentKey, paths.mid(0, mostRecent));
    emit changed();
}

void Preferences::clearRecentProjects() {
    settings_.remove(recentKey);
    emit changed();
}

std::optional<Theme> Preferences::theme() const {
    for (const Theme theme : {Theme::Light, Theme::Dark}) {
        if (settings_.value(themeKey) == nameOf(theme)) {
            return theme;
        }
    }
    return std::nullopt;
}

void Preferences::setTheme(std::optional<Theme> theme) {
    settings_.setValue(themeKey, theme ? nameOf(*theme) : QStringLiteral("system"));
    emit changed();
}

std::optional<QLocale::Language> Preferences::language() const {
    const QLocale::Language language =
        QLocale::codeToLanguage(settings_.value(languageKey).toString());
    return language == QLocale::AnyLanguage ? std::nullopt : std::optional(language);
}

void Preferences::setLanguage(std::optional<QLocale::Language> language) {
    settings_.setValue(languageKey,
                       language ? QLocale::languageToCode(*language) : QStringLiteral("system"));
    emit changed();
}

void Preferences::saveLayout(const QMainWindow& window) {
    settings_.setValue(geometryKey, window.saveGeometry());
    for (const QSplitter* splitter : namedParts<QSplitter>(window)) {
        settings_.setValue(layoutKey(*splitter), splitter->saveState());
    }
    for (const QAction* action : namedParts<QAction>(window)) {
        if (action->isCheckable()) {
            settings_.setValue(layoutKey(*action), action->isChecked());
        }
    }
}

void Preferences::restoreLayout(QMainWindow& window) const {
    window.restoreGeometry(settings_.value(geometryKey).toByteArray());
    for (QAction* action : namedParts<QAction>(window)) {
        action->setChecked(settings_.value(layoutKey(*action), action->isChecked()).toBool());
    }
    for (QSplitter* splitter : namedParts<QSplitter>(window)) {
        splitter->restoreState(settings_.value(layoutKey(*splitter)).toByteArray());
    }
}

} // namespace cladewise
