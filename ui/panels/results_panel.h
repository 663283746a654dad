#pragma once

#include "ui/document/runner.h"

#include <QWidget>

class QLabel;
class QStackedWidget;

namespace cladewise {

class Banner;
class SummaryTable;

/// The last step: the run's settings, and its results as they form.
class ResultsPanel : public QWidget {
    Q_OBJECT

public:
    ResultsPanel(Document& document, const Runner& runner);

private:
    void showReport();
    void showWarning();
    QString basis() const;
    QString placeholderText() const;

    const Runner& runner_;
    QWidget* summary_;
    SummaryTable* table_;
    QLabel* basis_;
    QLabel* convention_;
    Banner* warning_;
    QLabel* placeholder_;
    QStackedWidget* plots_;
};

} // namespace cladewise
