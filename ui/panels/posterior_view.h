#pragma once

#include "ui/jobs/mcmc_job.h"

#include <QTimer>
#include <QWidget>

#include <vector>

class QLabel;

namespace cladewise {

class PlotView;

/// A run's histograms, each above its trace, and the probabilities that answer its question.
class PosteriorView : public QWidget {
    Q_OBJECT

public:
    explicit PosteriorView(const McmcJob& job);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* findings();
    void showReport();
    void updateNextPlot();

    const McmcJob& job_;
    std::vector<PlotView*> posteriors_;
    std::vector<PlotView*> traces_;
    QLabel* diversification_;
    QLabel* transition_;

    // One cell is updated at a time, so that input never waits for all of them.
    QTimer updateTimer_;
    std::size_t nextCell_ = 0;
    std::size_t outdatedCells_ = 0;
};

} // namespace cladewise
