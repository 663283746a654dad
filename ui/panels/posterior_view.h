#pragma once

#include "ui/charts/plot_view.h"
#include "ui/document/results.h"

#include <QWidget>

#include <cstdint>
#include <vector>

class QLabel;

namespace cladewise {

/// A run's histograms, and the probabilities that answer its question.
class PosteriorView : public QWidget {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t {
        Page, ///< Each histogram above its trace.
        Strip ///< One low row, to watch while editing.
    };

    PosteriorView(const Results& results, Shape shape);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void layOutPage();
    void layOutStrip();
    void refresh();

    const Results& results_;
    std::vector<PlotView*> posteriors_;
    std::vector<PlotView*> traces_;
    QLabel* diversification_;
    QLabel* transition_;
    QWidget* findings_;
    Legend legend_;
    PlotQueue queue_;
};

} // namespace cladewise
