#pragma once

#include "core/analysis/lab/model_rates.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace cladewise {

/// A slider for each rate of a model, on a logarithmic scale that ends in 0.
class RateSliders : public QWidget {
    Q_OBJECT

public:
    RateSliders();

    /// The scale reaches from a thousandth of `typical` to some twenty times it.
    void setRates(const ModelRates& rates, double typical);
    const ModelRates& rates() const { return rates_; }
    std::size_t lastMoved() const { return lastMoved_; }

signals:
    void moved();

private:
    struct Row {
        QLabel* symbol;
        QSlider* slider;
        QLabel* value;
    };

    ModelRates rates_;
    double typical_ = 1;
    std::size_t lastMoved_ = 0;
    std::vector<Row> rows_;
};

} // namespace cladewise
