#pragma once

#include "ui/figures/theme.h"

#include <QSettings>
#include <QTemporaryDir>

#include <memory>
#include <optional>

class QMainWindow;
#include <QLocale>

namespace cladewise {

/// What is remembered for a user, whatever the project. All their windows share it.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// Without a folder, nothing outlasts this object.
    explicit Preferences(const QString& folder);

    QString recoveryFolder() const;

    /// The latest first.
    QStringList recentProjects() const;
    void addRecentProject(const QString& path);
    void clearRecentProjects();

    /// Nothing for the desktop's.
    std::optional<Theme> theme() const;
    void setTheme(std::optional<Theme> theme);

    /// Nothing for the system's.
    std::optional<QLocale::Language> language() const;
    void setLanguage(std::optional<QLocale::Language> language);

    /// The window's place and size, and each splitter and checkable action that has an object name.
    void saveLayout(const QMainWindow& window);
    void restoreLayout(QMainWindow& window) const;

signals:
    void changed();

private:
    std::unique_ptr<QTemporaryDir> scratch_;
    mutable QSettings settings_; ///< Mutable to read what other windows have written.
};

} // namespace cladewise
