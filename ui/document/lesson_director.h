#pragma once

#include "core/formats/lesson.h"
#include "ui/document/input_files.h"
#include "ui/document/results.h"

#include <QTimer>

#include <deque>

namespace cladewise {

/// Carries out a lesson's commands on the real document, each once the one before has taken effect.
class LessonDirector : public QObject {
    Q_OBJECT

public:
    /// `showPage` tells whether there is such a page.
    LessonDirector(Document& document, InputFiles& files, Results& results,
                   std::function<bool(const QString&)> showPage);

    /// After those that still wait.
    void perform(const Lesson& lesson, const std::vector<LessonCommand>& commands);
    void abandon();
    bool isBusy() const { return !waiting_.empty() || !isSettled(); }

signals:
    void failed(const QString& message);

private:
    struct Order {
        LessonCommand command;
        QString path; ///< Of the lesson.
    };

    bool isSettled() const;
    void performNext();
    /// False for a verb that is not theirs. They throw an error with a message for users.
    bool changeSetting(const LessonCommand& command);
    bool act(const Order& order);

    Document& document_;
    InputFiles& files_;
    Results& results_;
    std::function<bool(const QString&)> showPage_;
    std::deque<Order> waiting_;
    QTimer timer_;
    Worker reader_;
};

} // namespace cladewise
