#pragma once

#include "core/analysis/mcmc.h"

#include <mutex>
#include <optional>
#include <vector>

namespace cladewise {

/// Evenly spaced draws of a run so far.
struct DrawSample {
    Chains chains;
    std::size_t stride = 1; ///< Steps from one of these draws to the next.
    bool warmingUp = false;
};

/// Collects a run's draws from its workers, for any other thread to read. It thins them as they
/// pile up, so a live update costs no more after an hour than after a second.
class DrawBuffer : public McmcObserver {
public:
    static constexpr std::size_t capacity = 16'000;

    explicit DrawBuffer(std::size_t chainCount);

    void drawn(std::size_t chain, const Draw& draw, bool warmingUp) override;
    void progressed(const McmcProgress& progress) override;

    McmcProgress progress() const;

    /// The kept draws or, until there are enough to plot, the later half of the warm-up.
    /// Nothing if no draw has arrived since the last call.
    std::optional<DrawSample> takeSample();

private:
    struct ThinnedChains {
        explicit ThinnedChains(std::size_t chainCount) : chains(chainCount), steps(chainCount) {}
        void add(std::size_t chain, const Draw& draw);

        Chains chains;
        std::vector<std::size_t> steps;
        std::size_t stride = 1;
        std::size_t size = 0;
    };

    mutable std::mutex mutex_;
    ThinnedChains warmUp_;
    ThinnedChains kept_;
    McmcProgress progress_;
    bool hasNews_ = false;
};

} // namespace cladewise
