#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QToolButton;

namespace cladewise {

class NumberEdit;
class PlotView;

/// Draws one rate's prior, and edits its mean.
class PriorEditor : public QWidget {
    Q_OBJECT

public:
    PriorEditor(Document& document, Quantity rate);

protected:
    void showEvent(QShowEvent* event) override;

private:
    std::size_t index() const { return static_cast<std::size_t>(rate_); }
    void refresh();

    Document& document_;
    Quantity rate_;
    PlotView* plot_;
    NumberEdit* mean_;
    QToolButton* reset_;
};

} // namespace cladewise
