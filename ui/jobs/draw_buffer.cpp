#include "ui/jobs/draw_buffer.h"

#include <utility>

namespace cladewise {

void DrawBuffer::ThinnedChains::add(std::size_t chain, const Draw& draw) {
    if (steps[chain]++ % stride != 0) {
        return;
    }
    chains[chain].push_back(draw);
    if (++size <= capacity) {
        return;
    }
    stride *= 2;
    size = 0;
    for (std::vector<Draw>& draws : chains) {
        const std::ptrdiff_t left = (std::ssize(draws) + 1) / 2;
        for (std::ptrdiff_t index = 0; index < left; ++index) {
            draws.begin()[index] = draws.begin()[2 * index];
        }
        draws.erase(draws.begin() + left, draws.end());
        size += draws.size();
    }
}

DrawBuffer::DrawBuffer(std::size_t chainCount) : warmUp_(chainCount), kept_(chainCount) {}

void DrawBuffer::drawn(std::size_t chain, const Draw& draw, bool warmingUp) {
    const std::scoped_lock lock(mutex_);
    (warmingUp ? warmUp_ : kept_).add(chain, draw);
    hasNews_ = true;
}

void DrawBuffer::progressed(const McmcProgress& progress) {
    const std::scoped_lock lock(mutex_);
    progress_ = progress;
}

McmcProgress DrawBuffer::progress() const {
    const std::scoped_lock lock(mutex_);
    return progress_;
}

std::optional<DrawSample> DrawBuffer::takeSample() {
    constexpr std::size_t enoughToPlot = 40;
    const std::scoped_lock lock(mutex_);
    if (!std::exchange(hasNews_, false)) {
        return std::nullopt;
    }
    const bool warmingUp = kept_.size < enoughToPlot && warmUp_.size > 0;
    const ThinnedChains& source = warmingUp ? warmUp_ : kept_;
    DrawSample sample{.chains = {}, .stride = source.stride, .warmingUp = warmingUp};
    for (const std::vector<Draw>& draws : source.chains) {
        if (!draws.empty()) {
            // Chains start at random, far from where they settle.
            const std::ptrdiff_t skipped = warmingUp ? std::ssize(draws) / 2 : 0;
            sample.chains.emplace_back(draws.begin() + skipped, draws.end());
        }
    }
    return sample;
}

} // namespace cladewise
