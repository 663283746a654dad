#pragma once

#include "core/analysis/support/support_link.h"
#include "ui/document/supporter.h"
#include "ui/jobs/latest_task.h"
#include "ui/panels/export_offer.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSlider;

namespace cladewise {

class DrawingView;
class NumberEdit;

/// Puts support on the dated tree, shows what a cut-off would collapse, and collapses it.
class LinkPage : public QWidget {
    Q_OBJECT

public:
    LinkPage(Document& document, const Supporter& supporter);

    ExportOffers offers() const;

private:
    /// What a link is made of.
    struct Sources {
        std::shared_ptr<const PreparedStudy> prepared;
        std::shared_ptr<const SupportResults> results;
        std::optional<SupportMeasure> measure;

        bool operator==(const Sources&) const = default;
    };

    struct Link {
        Sources sources;
        std::vector<SupportMeasure> measures{};
        std::optional<LinkedSupport> linked{};
        QString obstacle{};
    };

    static Link linkOf(const Sources& sources, const Study& study);
    void refresh();
    void showLink();
    void preview(double cutOff);
    double cutOff() const;
    double cutOffAt(int position) const;
    void setCutOff(double cutOff);
    void apply();

    Document& document_;
    const Supporter& supporter_;
    std::optional<Sources> asked_;
    std::shared_ptr<const Link> link_;
    QComboBox* measure_;
    QSlider* slider_;
    NumberEdit* number_;
    QPushButton* apply_;
    QLabel* summary_;
    QLabel* notes_;
    DrawingView* view_;
    LatestTask linker_;
};

} // namespace cladewise
