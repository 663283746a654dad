#pragma once

#include "ui/widgets/parts.h"

#include <QFrame>

namespace cladewise {

/// A message in a coloured strip that, unlike a dialog, stops nothing. Hidden while it has none.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner();

    void showMessage(Tone tone, const QString& message);
    void showBriefly(const QString& message);
    void clear() { showMessage(Tone::Neutral, {}); }
    QString message() const;

    /// Adds a control after the message.
    void addControl(QWidget* control);

private:
    QLabel* label_;
};

} // namespace cladewise
