#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>

namespace cladewise {

/// Does slow tasks off the GUI thread, one at a time and in order.
class Worker : public QObject {
    Q_OBJECT

public:
    /// What is left to do on the GUI thread. It is dropped if the worker is destroyed first.
    using Sequel = std::function<void()>;

    Worker();
    /// Waits for the tasks already given, so that no file is left unwritten.
    ~Worker() override;

    /// `otherwise` takes the place of the sequel of a task that fails or is stopped.
    void run(std::function<Sequel()> task, Sequel otherwise = [] {});
    bool isBusy() const { return unfinished_ > 0; }

signals:
    /// A task threw.
    void failed(const QString& message);

private:
    QThreadPool pool_;
    int unfinished_ = 0;
};

} // namespace cladewise
