#pragma once

#include "core/analysis/posterior.h"
#include "core/base/progress_counter.h"
#include "core/data/data_set.h"
#include "core/likelihood/convention.h"

namespace cladewise {

/// The marginal probabilities of the states at a tree's nodes.
struct Ancestors {
    ModelKind model = ModelKind::Bisse;
    std::size_t drawCount = 0;       ///< Over which they are averaged.
    std::vector<StateVector> states; ///< For each node, in the model's order; 0 at tips.

    double ofObserved(NodeIndex node, std::size_t observedState) const;
    double ofClass(NodeIndex node, std::size_t hiddenClass) const;
};

/// Keeps a probability's Monte Carlo error under about 0.02.
inline constexpr std::size_t usualAncestorDraws = 1000;

/// The mean over `draws`, of which there is at least one. It does not depend on the workers.
/// Throws Stopped.
Ancestors averageAncestors(const DataSet& data, const Convention& convention,
                           std::span<const Draw> draws, const Workers& workers,
                           const ProgressCallback& progress = {});

} // namespace cladewise
