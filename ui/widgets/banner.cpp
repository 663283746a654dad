#include "ui/widgets/banner.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTimer>

namespace cladewise {

Banner::Banner() : label_(textLabel()) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 7, 8, 7);
    layout->setSpacing(12);
    layout->addWidget(label_, 1);
    hide();
}

void Banner::showMessage(Tone tone, const QString& message) {
    if (message != this->message()) {
        setTone(this, tone);
        label_->setText(message);
        setHidden(message.isEmpty());
    }
}

void Banner::showBriefly(const QString& message) {
    constexpr int milliseconds = 10'000;
    showMessage(Tone::Neutral, message);
    QTimer::singleShot(milliseconds, this, [this, message] {
        if (message == this->message()) {
            clear();
        }
    });
}

QString Banner::message() const {
    return isHidden() ? QString() : label_->text();
}

void Banner::addControl(QWidget* control) {
    layout()->addWidget(control);
}

} // namespace cladewise
