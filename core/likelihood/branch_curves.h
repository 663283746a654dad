#pragma once

#include "core/likelihood/likelihood.h"

namespace cladewise {

/// The solutions of eq. 1 along one branch, for each of a model's states.
struct BranchCurves {
    std::vector<double> ages;             ///< From the branch's young end to its old one.
    std::vector<StateVector> extinction;  ///< E
    std::vector<StateVector> descendants; ///< D, short of the factor exp(logScale).
    double logScale = 0;
};

/// For the branch above `node`, which is not the root. For a clade, D is its probability were its
/// stem of that age.
BranchCurves branchCurves(const DataSet& data, NodeIndex node, const Rates& rates,
                          const Convention& convention, const Workers& workers);

/// The probabilities of a clade's possible compositions, on a grid that holds its own.
struct CompositionMap {
    int step;         ///< Species from one cell to the next.
    std::size_t side; ///< Cells along each axis, from no species.
    /// ln P for each state at the stem. By the count in state 0, then by that in state 1.
    std::vector<StateVector> logProbabilities;
};

CompositionMap compositionMap(const StemClade& clade, const Rates& rates,
                              const Convention& convention, const Workers& workers);

} // namespace cladewise
