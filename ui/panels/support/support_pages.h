#pragma once

#include "ui/document/supporter.h"
#include "ui/figures/support_views.h"
#include "ui/jobs/latest_task.h"
#include "ui/panels/export_offer.h"

#include <QWidget>

class QComboBox;

namespace cladewise {

class CladeTableView;
class DrawingView;
class PlotView;

/// Trees side by side with their values.
class SupportTreesPage : public QWidget {
    Q_OBJECT

public:
    SupportTreesPage(const Document& document, const Supporter& supporter);

    void shade(const std::optional<Split>& clade);
    ExportOffers offers() const;

private:
    void refresh();

    const Document& document_;
    const Supporter& supporter_;
    std::optional<Split> shaded_;
    QComboBox* set_;
    DrawingView* view_;
};

/// The table of clades, and optimal against expected support.
class CladesPage : public QWidget {
    Q_OBJECT

public:
    CladesPage(const Document& document, const Supporter& supporter);

    ExportOffers offers() const;

signals:
    void selected(const std::optional<cladewise::Split>& clade);

private:
    std::optional<MeasurePair> pair() const;
    void refresh();
    void showPlot();

    const Document& document_;
    const Supporter& supporter_;
    std::shared_ptr<const SupportResults> shown_; ///< What the table's rows are of.
    std::tuple<std::shared_ptr<const SupportResults>, QStringList, int> asked_;
    QComboBox* pair_;
    CladeTableView* table_;
    PlotView* plot_;
    LatestTask tabulator_;
};

} // namespace cladewise
