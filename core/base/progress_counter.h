#pragma once

#include <cstddef>
#include <functional>
#include <mutex>
#include <utility>

namespace cladewise {

/// Told the fraction of a job that is done. Called from worker threads, one call at a time.
using ProgressCallback = std::function<void(double fraction)>;

/// Counts a job's finished tasks for any number of threads.
class ProgressCounter {
public:
    /// `report` may be empty.
    ProgressCounter(ProgressCallback report, std::size_t taskCount)
        : report_(std::move(report)), taskCount_(taskCount) {}

    void advance() {
        const std::scoped_lock lock(mutex_);
        if (report_ && done_ < taskCount_) {
            report_(static_cast<double>(++done_) / static_cast<double>(taskCount_));
        }
    }

private:
    ProgressCallback report_;
    std::size_t taskCount_;
    std::size_t done_ = 0;
    std::mutex mutex_;
};

} // namespace cladewise
