#pragma once

#include "core/analysis/lab/model_rates.h"

#include <optional>

namespace cladewise {

struct SimulationSettings {
    ModelRates rates{};
    std::size_t species = 200;
    std::optional<double> age{}; ///< Of the crown. If set, the tree grows to it instead.
    /// Of the first lineage's observed state. Unset for the equilibrium.
    std::optional<std::array<double, observedStateCount>> rootWeights{};
    std::uint64_t seed = 1;

    bool operator==(const SimulationSettings&) const = default;
};

/// The three trees of the paper's Fig. 1.
enum class Knowledge : std::uint8_t { Complete, Skeletal, Unresolved };
inline constexpr std::array kindsOfKnowledge{Knowledge::Complete, Knowledge::Skeletal,
                                             Knowledge::Unresolved};

struct KnowledgeLoss {
    static constexpr double leastCompleteness = 0.001;

    double completeness = 0.3; ///< The share of species that are tips.
    double hiddenStates = 0;   ///< The share whose state is unknown.

    bool operator==(const KnowledgeLoss&) const = default;
};

/// The default is the paper's study.
struct PowerRequest {
    static constexpr std::size_t fewestSpecies = 10;
    static constexpr std::size_t mostTrees = 1000;
    static constexpr std::size_t mostLevels = 50;

    std::vector<ModelRates> rateSets{ModelRates(), ModelRates::equal()};
    std::size_t species = 500;
    std::size_t trees = 30;
    std::vector<double> levels{1, 0.75, 0.5, 0.4, 0.3, 0.2, 0.1}; ///< Of completeness, falling.
    std::uint64_t seed = 1;

    bool operator==(const PowerRequest&) const = default;
};

struct LabSettings {
    SimulationSettings simulation;
    KnowledgeLoss loss;
    PowerRequest power;

    bool operator==(const LabSettings&) const = default;
};

} // namespace cladewise
