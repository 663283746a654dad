#pragma once

#include "core/base/workers.h"
#include "core/data/data_set.h"
#include "core/inference/random.h"
#include "core/likelihood/rates.h"
#include "core/simulation/history.h"

#include <cstdint>
#include <stdexcept>
#include <variant>

namespace cladewise {

inline constexpr std::size_t maxSimulatedSpecies = 1'000'000;

/// Where a simulated tree starts and ends.
struct TreeGoal {
    /// Grow until one more species than this would first be alive, sampled or not.
    struct Species {
        std::size_t count;
    };
    struct Age {
        double time;
    };
    enum class Start : std::uint8_t {
        Stem, ///< One lineage, which must leave a sampled species.
        Crown ///< A split, both of whose lineages must.
    };

    std::variant<Species, Age> end;
    Start start = Start::Stem;
    /// Of the first lineage's state, which is drawn again with every attempt. The likelihood
    /// describes crowns whose weights are the root weights times lambda.
    StateVector startWeights{1};
    /// The chance that a species in each observed state is in the tree.
    std::array<double, observedStateCount> sampling{1, 1};
    std::size_t maxSpecies = maxSimulatedSpecies; ///< Alive at once. It may only be lowered.
};

/// The rates give no tree that meets the goal with reasonable work.
class SimulationRefused : public std::runtime_error {
public:
    enum class Cause : std::uint8_t {
        Explodes,     ///< It passed TreeGoal::maxSpecies.
        DiesOut,      ///< Attempt after attempt died out, or came to a standstill.
        TooManyEvents ///< Turnover or transitions are too fast for its growth.
    };

    explicit SimulationRefused(Cause cause);
    Cause cause() const { return cause_; }

private:
    Cause cause_;
};

/// Tries until a tree meets `goal`. Throws SimulationRefused, within a few seconds at most;
/// std::invalid_argument for a goal or rates that mean nothing; or Stopped.
/// A `history` is given the attempt that succeeds.
SimulatedTree simulateTree(const Rates& rates, const TreeGoal& goal, RandomEngine& random,
                           const Workers& workers = Workers(), History* history = nullptr);

/// The tree with each tip's observed state.
DataSet observe(SimulatedTree simulated, const Rates& rates);

} // namespace cladewise
