#pragma once

#include "core/base/lanes.h"

#include <cstddef>
#include <exception>
#include <functional>
#include <stop_token>
#include <utility>

namespace cladewise {

/// Unwinds a computation that was asked to stop.
class Stopped : public std::exception {};

/// What a computation may use of the machine. This base runs everything on the calling thread.
class Workers {
public:
    explicit Workers(std::stop_token stop = {}, VectorWidth width = VectorWidth::Widest)
        : stop_(std::move(stop)), width_(width) {}
    virtual ~Workers() = default;

    /// Runs task(0) to task(count - 1), in any order, and waits. Calls may be nested.
    virtual void forEach(std::size_t count, const std::function<void(std::size_t)>& task) const {
        for (std::size_t index = 0; index < count; ++index) {
            task(index);
        }
    }

    /// How many tasks could start at this moment. It may guide work, but never change a result.
    virtual std::size_t available() const { return 1; }

    void throwIfStopped() const {
        if (stop_.stop_requested()) {
            throw Stopped();
        }
    }

    VectorWidth vectorWidth() const { return width_; }

private:
    std::stop_token stop_;
    VectorWidth width_;
};

} // namespace cladewise
