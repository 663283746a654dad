#pragma once

#include "ui/charts/plot_view.h"
#include "ui/document/lab.h"
#include "ui/panels/export_offer.h"

class QComboBox;
class QGridLayout;

namespace cladewise {

/// Many trees at several levels of completeness, and how well their rates are recovered.
class PowerPage : public QWidget {
    Q_OBJECT

public:
    PowerPage(Document& document, Lab& lab, const Runner& runner);

    ExportOffers offers() const;

private:
    QLayout* makeSettings();
    QLayout* makeRateChoices();
    void start();
    QString status() const;
    void showPlots();

    Document& document_;
    Lab& lab_;
    const Runner& runner_;
    QComboBox* figure_;
    LegendView* legend_;
    QGridLayout* grid_;
    std::vector<PlotView*> views_;
    PlotQueue queue_;
};

} // namespace cladewise
