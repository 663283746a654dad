#pragma once

#include "ui/charts/plot_view.h"
#include "ui/document/results.h"

#include <QWidget>

#include <cstdint>
#include <vector>

class QGridLayout;
class QLabel;

namespace cladewise {

/// A run's densities, and the probabilities that answer its question.
class PosteriorView : public QWidget {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t {
        Page, ///< Each density above its trace, and the findings beside them.
        Strip ///< One low row, to watch while editing.
    };

    PosteriorView(const Document& document, const Results& results, Shape shape);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* pageLayout();
    QLayout* stripLayout();
    void refresh();
    void showFindings(const PlottedRun& run);

    const Document& document_;
    const Results& results_;
    std::vector<PlotView*> posteriors_;
    std::vector<PlotView*> traces_;
    QLabel* verdict_;
    QLabel* diversification_;
    QLabel* transition_;
    QWidget* findings_;
    LegendView* legend_;
    QGridLayout* grid_ = nullptr; ///< Null in a strip.
    PlotQueue queue_;
};

} // namespace cladewise
