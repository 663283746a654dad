#include "core/analysis/thread_pool.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <latch>
#include <memory>
#include <utility>
#include <vector>

namespace cladewise {
namespace {

/// One call of forEach. A helper may wake after it has returned, so they share this.
class Loop {
public:
    Loop(std::size_t count, const std::function<void(std::size_t)>& task)
        : task_(task), errors_(count), unfinished_(static_cast<std::ptrdiff_t>(count)) {}

    void work() {
        for (std::size_t index = next_++; index < errors_.size(); index = next_++) {
            try {
                task_(index);
            } catch (...) {
                errors_[index] = std::current_exception();
            }
            unfinished_.count_down();
        }
    }

    void wait() const {
        unfinished_.wait();
        for (const std::exception_ptr& error : errors_) {
            if (error) {
                std::rethrow_exception(error);
            }
        }
    }

private:
    const std::function<void(std::size_t)>& task_;
    std::vector<std::exception_ptr> errors_;
    std::atomic<std::size_t> next_ = 0;
    std::latch unfinished_;
};

} // namespace

ThreadPool::ThreadPool(std::size_t threads, std::stop_token stop)
    : Workers(std::move(stop)),
      helperCount_((threads == 0 ? QThread::idealThreadCount() : static_cast<int>(threads)) - 1) {
    helpers_.setMaxThreadCount(std::max(helperCount_, 1));
}

void ThreadPool::forEach(std::size_t count, const std::function<void(std::size_t)>& task) const {
    if (helperCount_ == 0 || count <= 1) {
        Workers::forEach(count, task);
        return;
    }
    const auto loop = std::make_shared<Loop>(count, task);
    std::size_t started = 1;
    while (started < count && helpers_.tryStart([loop] { loop->work(); })) {
        ++started;
    }
    loop->work();
    loop->wait();
}

std::size_t ThreadPool::available() const {
    return static_cast<std::size_t>(1 + std::max(helperCount_ - helpers_.activeThreadCount(), 0));
}

} // namespace cladewise
