#pragma once

#include "core/likelihood/clades/clade_probability.h"
#include "core/likelihood/clades/generating_function.h"

#include <cstddef>
#include <vector>

namespace cladewise {

/// Probabilities of many small clades from one set of solves.
///
/// The trapezoid rule takes coefficients of G(z w, z) on a whole torus: |w| = 1, and z far enough
/// inside the singularity that larger clades do not alias. Each solve passes every stem age on
/// its way, so a further clade costs little. An improbable clade may come out inexact, and says so.
class SharedLattice {
public:
    explicit SharedLattice(std::vector<StemClade> clades);

    /// In the order of the clades.
    std::vector<CladeProbability> probabilities(const BranchingSystem& system,
                                                const Workers& workers) const;

    /// The work for `count` clades of up to `richness` species, in solves.
    static double cost(int richness, std::size_t count);

private:
    /// What picks one clade's probability out of the lattice.
    struct Weights {
        std::size_t age;            ///< Index among the stem ages.
        std::vector<Complex> turns; ///< Along a row: the coefficient of z^N.
        std::vector<Complex> rows;  ///< Across rows: eq. 7.
    };

    /// One row's share of one clade's probability in one state.
    struct Share {
        double value;
        double variance; ///< Of its rounding, in units of a value's relative error.
        double tail;     ///< Bounds the share of clades as large as a row is long.
    };

    std::vector<Share> sumRow(const GeneratingFunction& function, double logRadius,
                              std::size_t row) const;

    std::vector<StemClade> clades_;
    std::vector<double> ages_;
    int richness_ = 0;  ///< The highest.
    int rowPeriod_ = 1; ///< Points round w. Half are solved; the rest are their conjugates.
    std::vector<Complex> turns_; ///< Round z, as complements.
    std::vector<Weights> weights_;
};

} // namespace cladewise
