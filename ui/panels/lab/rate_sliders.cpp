#include "ui/panels/lab/rate_sliders.h"

#include "ui/figures/term.h"

#include <QGridLayout>
#include <QLabel>
#include <QSlider>

#include <cmath>

namespace cladewise {
namespace {

constexpr int positionCount = 430;
constexpr double positionsPerDecade = 100;
constexpr double typicalPosition = 300;

} // namespace

RateSliders::RateSliders() {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setColumnMinimumWidth(2, fontMetrics().horizontalAdvance(QStringLiteral("0.000888")));
    for (std::size_t rate = 0; rate < maxParameterCount; ++rate) {
        const Row row =
            rows_.emplace_back(Row{new QLabel, new QSlider(Qt::Horizontal), new QLabel});
        row.slider->setRange(0, positionCount);
        grid->addWidget(row.symbol, static_cast<int>(rate), 0);
        grid->addWidget(row.slider, static_cast<int>(rate), 1);
        grid->addWidget(row.value, static_cast<int>(rate), 2, Qt::AlignRight);
        connect(row.slider, &QSlider::valueChanged, this, [=, this](int position) {
            const double value =
                position == 0
                    ? 0
                    : typical_ * std::pow(10, (position - typicalPosition) / positionsPerDecade);
            rates_.parameters.at(rate) = value;
            row.value->setText(Labels::number(value));
            lastMoved_ = rate;
            emit moved();
        });
    }
    setRates({}, 1);
}

void RateSliders::setRates(const ModelRates& rates, double typical) {
    rates_ = rates;
    typical_ = typical;
    lastMoved_ = lastMoved_ < rates.parameters.size() ? lastMoved_ : 0;
    for (std::size_t rate = 0; const auto& [symbol, slider, value] : rows_) {
        const bool isUsed = rate < rates.parameters.size();
        for (QWidget* widget : std::initializer_list<QWidget*>{symbol, slider, value}) {
            widget->setVisible(isUsed);
        }
        if (isUsed) {
            const Term term(parametersOf(rates.model)[rate]);
            const QSignalBlocker quiet(slider);
            symbol->setText(term.symbol());
            slider->setAccessibleName(term.symbol());
            slider->setToolTip(term.meaning());
            slider->setValue(qRound(
                std::max(0.0, typicalPosition + positionsPerDecade *
                                                    std::log10(rates.parameters[rate] / typical))));
            value->setText(Labels::number(rates.parameters[rate]));
        }
        ++rate;
    }
}

} // namespace cladewise
