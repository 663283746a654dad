#pragma once

#include "ui/document/examples.h"

#include <QWidget>

class QVBoxLayout;

namespace cladewise {

/// Shows how to start while nothing is open.
class WelcomePanel : public QWidget {
    Q_OBJECT

public:
    WelcomePanel();

    void setRecentProjects(const QStringList& paths);

signals:
    void lessonsWanted();
    void labWanted();
    void filesWanted();
    void projectWanted();
    void recentWanted(const QString& path);
    void exampleWanted(Example example);

private:
    QWidget* makeStart();
    QWidget* makeExamples();

    QVBoxLayout* recent_;
};

} // namespace cladewise
