#pragma once

#include "ui/document/results.h"

#include <QWidget>

class QLabel;
class QStackedWidget;
class QTabBar;
class QVBoxLayout;

namespace cladewise {

class Banner;

/// The third step: the run's settings, and its results as they form.
class ResultsPanel : public QWidget {
    Q_OBJECT

public:
    ResultsPanel(Document& document, Results& results);

    /// By the word that lessons use. False if there is no such view.
    bool showView(QStringView keyword);

private:
    QWidget* makeViews(Document& document);
    void addTable(TableKind kind, const QString& title);
    void addComparison(Document& document);
    void refresh();
    void showWarning();
    QString sentence() const;
    QString basis() const;
    QString placeholderText() const;

    Results& results_;
    const Runner& runner_;
    QVBoxLayout* settings_;
    QLabel* basis_;
    QLabel* model_;
    Banner* warning_;
    QLabel* sentence_;
    QLabel* placeholder_;
    QStackedWidget* plots_;
    QTabBar* views_ = nullptr;
};

} // namespace cladewise
