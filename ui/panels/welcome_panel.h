#pragma once

#include <QWidget>

namespace cladewise {

/// Shows how to start while nothing is open.
class WelcomePanel : public QWidget {
    Q_OBJECT

public:
    WelcomePanel();

signals:
    void filesWanted();
    void exampleWanted();
};

} // namespace cladewise
