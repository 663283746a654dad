#pragma once

#include "ui/document/lab.h"
#include "ui/figures/drawing.h"
#include "ui/panels/export_offer.h"

#include <QVariantAnimation>
#include <QWidget>

class QCheckBox;

namespace cladewise {

class DrawingView;

/// The simulated tree, as it grows.
class GrowthPage : public QWidget {
    Q_OBJECT

public:
    explicit GrowthPage(Lab& lab);

    ExportOffers offers() const;

private:
    void refresh();
    std::function<std::vector<TitledDrawing>()> source() const;

    Lab& lab_;
    std::shared_ptr<const Experiment> shown_;
    bool isNew_ = false; ///< The next picture is of another tree.
    QCheckBox* extinct_;
    DrawingView* view_;
    QVariantAnimation growth_;
};

/// The complete, skeletal and unresolved trees side by side, as in the paper's Fig. 1.
class KnowledgePage : public QWidget {
    Q_OBJECT

public:
    explicit KnowledgePage(Lab& lab);

    ExportOffers offers() const;

private:
    Lab& lab_;
};

} // namespace cladewise
