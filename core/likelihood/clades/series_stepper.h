#pragma once

#include "core/base/lanes.h"
#include "core/likelihood/clades/branching_system.h"
#include "core/likelihood/clades/radau.h"
#include "core/likelihood/clades/series_shape.h"

#include <cstddef>
#include <vector>

namespace cladewise {

/// Carries the terms of G's power series back in time.
///
/// G obeys dG/dt = A(t) G + lambda G^2, with A the matrix of eq. 1a. Each term of G^2 is a sum of
/// products of earlier terms, so an implicit step needs no iteration: one term after another, it
/// is a sum of products and one small linear map. Vector lanes hold the step's nodes.
class SeriesStepper {
public:
    /// Starts at the present. `system` is not split, and must outlive this.
    SeriesStepper(const BranchingSystem& system, const SeriesShape& shape, std::size_t majorState,
                  VectorWidth width);

    /// `shape` is within the shape of every earlier step.
    void advance(double step, const SeriesShape& shape);

    /// At the end of the last step.
    double value(SeriesTerm term, std::size_t state) const {
        return values_[indexOf(term) * system_.stateCount + state];
    }

    /// At the last step's nodes.
    const double* nodeValues(SeriesTerm term, std::size_t state) const {
        return nodes_[indexOf(term) * system_.stateCount + state].values.data();
    }

private:
    template <std::size_t K, class Lanes>
    class Step;

    struct alignas(64) AtNodes {
        Radau::Values values;
    };

    /// Each row has a block of zeros before it, and room after it to finish a block.
    std::size_t indexOf(SeriesTerm term) const {
        return term.row * rowStride_ + SeriesShape::blockSize + term.column;
    }

    const BranchingSystem& system_;
    VectorWidth width_;
    std::size_t rowStride_;
    StateVector survival_{};
    std::vector<double> values_; ///< By term, then by state.
    std::vector<AtNodes> nodes_; ///< Likewise.
};

} // namespace cladewise
