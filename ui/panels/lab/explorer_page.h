#pragma once

#include "ui/charts/plot_view.h"
#include "ui/document/lab.h"
#include "ui/jobs/latest_task.h"

class QComboBox;
class QLabel;

namespace cladewise {

class BranchPicker;
class RateSliders;

/// Sliders that move the likelihood, and the curves that it is made of.
class ExplorerPage : public QWidget {
    Q_OBJECT

public:
    ExplorerPage(const Document& document, const Lab& lab, const Runner& runner);

private:
    struct Subject {
        std::shared_ptr<const PreparedStudy> study;
        Convention convention;
        ModelKind model = ModelKind::Bisse;

        bool operator==(const Subject&) const = default;
    };

    QLayout* makeSettings();
    QWidget* makeCanvas();
    bool showsOwnData() const;
    Subject wantedSubject() const;
    void refresh();
    void resetRates();
    void evaluate();
    void survey();

    const Document& document_;
    const Lab& lab_;
    const Runner& runner_;
    Subject subject_;
    QComboBox* source_;
    RateSliders* sliders_;
    QLabel* value_;
    QLabel* hint_;
    BranchPicker* picker_;
    std::vector<PlotView*> curveViews_; ///< E and D.
    std::vector<PlotView*>
        surveyViews_; ///< The slice of the likelihood, then the maps of compositions.
    PlotQueue queue_;
    LatestTask evaluator_;
    Computation surveyor_;
};

} // namespace cladewise
