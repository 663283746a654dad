#pragma once

#include <QStackedWidget>

class QHBoxLayout;
class QTabBar;

namespace cladewise {

/// Pages with one purpose, and the strip above them that holds their tabs and controls.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// The window takes header() and body().
    explicit Workspace(QObject* parent);

    QWidget* header() const { return header_; }
    QWidget* body() const { return body_; }
    QTabBar& tabs() const { return *tabs_; }

    /// `keyword` is what lessons call the page.
    void addPage(QStringView keyword, const QString& title, const QString& explanation,
                 QWidget* page);
    /// After the tabs. A null pointer stands for space that stretches.
    void addControl(QWidget* control, int stretch = 0);
    /// Puts settings beside all the pages.
    void setSidebar(QLayout* settings);

    /// False if there is no such page.
    bool showPage(QStringView keyword);

private:
    QWidget* header_;
    QHBoxLayout* controls_;
    QTabBar* tabs_;
    QStackedWidget* pages_;
    QWidget* body_;
};

} // namespace cladewise
