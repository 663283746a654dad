#pragma once

#include "ui/document/lesson_director.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;
class QTextBrowser;

namespace cladewise {

/// Lists the lessons, and leads through one step by step.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    explicit LessonPanel(LessonDirector& director);

    /// Reads it in the background, and then asks for it to begin.
    void open(const QString& path);
    /// The open project should be a new one.
    void begin(const Lesson& lesson);
    /// Back to the list.
    void end();

signals:
    /// The window may have work to save before it calls begin().
    void beginWanted(const cladewise::Lesson& lesson);
    void fileWanted();
    void closeWanted();
    void failed(const QString& message);

private:
    QWidget* makeList();
    QWidget* makeReader();
    void goTo(std::size_t step);
    void check();
    void showStep();

    LessonDirector& director_;
    Lesson lesson_;
    std::size_t step_ = 0;
    std::size_t stepsSetUp_ = 0;
    std::vector<bool> isChecked_; ///< For each step.
    QStackedWidget* screens_;
    QLabel* title_;
    QLabel* place_;
    QTextBrowser* text_;
    QPushButton* back_;
    QPushButton* next_;
    Worker reader_;
};

} // namespace cladewise
