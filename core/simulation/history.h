#pragma once

#include "core/simulation/genealogy.h"

namespace cladewise {

/// Every lineage that ever lived, to be shown. Unlike a Genealogy it grows with turnover, so it
/// gives up at a limit.
class History {
public:
    using Lineage = Genealogy::Lineage;
    static constexpr std::size_t mostStretches = 400'000;

    /// A lineage for as long as it stays in one state, without splitting.
    struct Stretch {
        NodeIndex parent; ///< An earlier one, or noNode.
        double start;
        double end;
        std::size_t state;
        bool isAlive = true; ///< At the end of the simulation.
    };

    History() = default;
    /// With only the ancestors of the living, and each branch in the state at its end.
    explicit History(const SimulatedTree& living);

    void restart(Lineage first, std::size_t state);
    /// Ends the lineage's stretch, and begins one in `state` for each successor: none if it dies.
    void record(Lineage lineage, double time, std::initializer_list<Lineage> successors,
                std::size_t state);
    void finish(double time);

    bool hasExtinctLineages() const { return isWhole_; }
    const std::vector<Stretch>& stretches() const { return stretches_; }

private:
    void begin(Lineage lineage, const Stretch& stretch);

    std::vector<Stretch> stretches_;
    std::vector<NodeIndex> current_; ///< For each lineage.
    bool isWhole_ = false;
};

} // namespace cladewise
