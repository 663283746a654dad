#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace cladewise {

/// Lets any thread pause, resume or stop a job.
class RunControl {
public:
    void setPaused(bool paused);
    void stop() { stopSource_.request_stop(); }

    std::stop_token stopToken() const { return stopSource_.get_token(); }

    /// For workers: returns at once unless paused, and then on resuming or stopping.
    void waitWhilePaused();

private:
    std::stop_source stopSource_;
    std::mutex mutex_;
    std::condition_variable_any resumed_;
    std::atomic<bool> paused_ = false;
};

} // namespace cladewise
