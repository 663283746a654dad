#pragma once

#include <QWidget>

class QBoxLayout;

namespace cladewise {

/// Two widgets side by side or, where there is no room for that, one above the other.
class WrappingBar : public QWidget {
public:
    /// `second` takes any spare width.
    WrappingBar(QWidget* first, QWidget* second);

    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int leastWidthOf(int index) const;

    QBoxLayout* layout_;
};

} // namespace cladewise
