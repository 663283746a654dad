#pragma once

#include "core/base/workers.h"

#include <QThreadPool>

namespace cladewise {

/// Workers on several cores. The calling thread always takes part, and is joined by whichever
/// threads are idle; so cores that no chain is using help inside one likelihood.
class ThreadPool : public Workers {
public:
    /// `threads` counts the caller; 0 means all cores.
    explicit ThreadPool(std::size_t threads, std::stop_token stop = {});

    /// Rethrows the exception of the earliest task that threw one.
    void forEach(std::size_t count, const std::function<void(std::size_t)>& task) const override;
    std::size_t available() const override;
    std::size_t threadCount() const { return static_cast<std::size_t>(helperCount_) + 1; }

private:
    int helperCount_;
    mutable QThreadPool helpers_;
};

} // namespace cladewise
