#include "core/analysis/run_control.h"

namespace cladewise {

void RunControl::setPaused(bool paused) {
    const std::scoped_lock lock(mutex_);
    paused_ = paused;
    resumed_.notify_all();
}

void RunControl::waitWhilePaused() {
    if (paused_) {
        std::unique_lock lock(mutex_);
        resumed_.wait(lock, stopToken(), [this] { return !paused_; });
    }
}

} // namespace cladewise
