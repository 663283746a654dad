#pragma once

#include <ctime>
#include <functional>

namespace cladewise::test {

/// Processor seconds for one call of `work`, repeated for at least `duration` seconds.
inline double secondsFor(const std::function<void()>& work, double duration) {
    const std::clock_t start = std::clock();
    for (int calls = 1;; ++calls) {
        work();
        const double spent = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        if (spent >= duration) {
            return spent / calls;
        }
    }
}

} // namespace cladewise::test
