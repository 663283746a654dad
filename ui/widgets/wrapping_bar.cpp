#include "ui/widgets/wrapping_bar.h"

#include <QBoxLayout>

namespace cladewise {

WrappingBar::WrappingBar(QWidget* first, QWidget* second)
    : layout_(new QBoxLayout(QBoxLayout::LeftToRight, this)) {
    layout_->setContentsMargins({});
    layout_->setSpacing(2);
    layout_->setSizeConstraint(QLayout::SetNoConstraint);
    layout_->addWidget(first, 0, Qt::AlignLeft);
    layout_->addWidget(second, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

int WrappingBar::leastWidthOf(int index) const {
    return layout_->itemAt(index)->minimumSize().width();
}

QSize WrappingBar::minimumSizeHint() const {
    return {std::max(leastWidthOf(0), leastWidthOf(1)), layout_->minimumSize().height()};
}

void WrappingBar::resizeEvent(QResizeEvent* /*event*/) {
    const bool fits = width() >= leastWidthOf(0) + layout_->spacing() + leastWidthOf(1);
    layout_->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

} // namespace cladewise
