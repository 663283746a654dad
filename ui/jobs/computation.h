#pragma once

#include "core/base/progress_counter.h"
#include "ui/jobs/worker.h"

#include <memory>
#include <stop_token>

namespace cladewise {

/// One slow task at a time, off the GUI thread, that tells its progress and can be cancelled.
class Computation : public QObject {
    Q_OBJECT

public:
    using Task = std::function<Worker::Sequel(const std::stop_token&, const ProgressCallback&)>;

    Computation();
    ~Computation() override;

    /// Cancels any task under way. The sequel of a cancelled task is dropped.
    void start(Task task);
    void cancel();

    bool isRunning() const { return attempt_ != nullptr; }
    double fraction() const;

signals:
    /// A task began or ended.
    void changed();
    void failed(const QString& message);

private:
    struct Attempt;

    void abandon();

    std::shared_ptr<Attempt> attempt_;
    Worker worker_;
};

} // namespace cladewise
