#pragma once

#include "ui/document/results.h"

#include <QWidget>

class QHBoxLayout;

namespace cladewise {

/// The fourth step: estimates by maximum likelihood, the eight models, and the surface.
class LikelihoodPanel : public QWidget {
    Q_OBJECT

public:
    LikelihoodPanel(Document& document, Results& results);

private:
    QLayout* estimateSection();
    QLayout* surfaceSection();
    QLayout* modelSection();

    /// A heading, with a button that starts the task or cancels it, and the task's state.
    QHBoxLayout* taskRow(FitTask task, const QString& title, const QString& action);
    QWidget* tableOf(TableKind kind, const QString& name);
    QString describeEstimate() const;

    Document& document_;
    Results& results_;
    Fitter& fitter_;
};

} // namespace cladewise
