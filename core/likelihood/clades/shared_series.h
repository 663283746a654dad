#pragma once

#include "core/base/workers.h"
#include "core/likelihood/clades/clade_probability.h"
#include "core/likelihood/clades/series_stepper.h"

#include <cstddef>
#include <utility>
#include <vector>

namespace cladewise {

/// Probabilities of small clades of certain richness, as terms of G's power series.
///
/// A term depends only on smaller ones, so there is no cut-off, and nothing cancels. One pass from
/// the present meets every stem age, and so serves all the clades. It costs about N^4.
class SharedSeries {
public:
    static constexpr int maxRichness = 250;

    explicit SharedSeries(std::vector<StemClade> clades);

    /// In the order of the clades. One that underflows, or needs too many steps, says so.
    std::vector<CladeProbability> probabilities(const BranchingSystem& system,
                                                const Workers& workers) const;

    /// The work for `clades`, in rough microseconds.
    static double cost(const std::vector<StemClade>& clades);

private:
    /// One stem age.
    struct Stop {
        double age;
        int richness = 0; ///< The highest among its clades.
        std::vector<std::size_t> clades{};
        SeriesShape shape{}; ///< Of what this and later stops need.
    };

    /// How to read one clade from the series.
    struct Reading {
        std::vector<std::pair<SeriesTerm, double>> terms;   ///< Eq. 7.
        std::vector<std::pair<std::size_t, double>> probes; ///< With how many such subclades fit.
    };

    class Pass;

    Reading readingOf(const Composition& clade);

    std::vector<StemClade> clades_;
    std::size_t majorState_;
    std::vector<Stop> stops_; ///< Youngest first.
    std::vector<Reading> readings_;
    std::vector<SeriesTerm> probes_; ///< Typical subclades, whose errors are followed.
};

} // namespace cladewise
