#pragma once

#include "core/analysis/posterior.h"
#include "core/data/composition.h"

#include <QCoreApplication>
#include <QString>

#include <array>
#include <string>

namespace cladewise {

using StateNames = std::array<QString, observedStateCount>;

/// How things are written in figures and in the window. All results are plain text.
class Labels {
    Q_DECLARE_TR_FUNCTIONS(cladewise::Labels)

public:
    static QString symbol(Quantity quantity);  ///< "λ₀"
    static QString meaning(Quantity quantity); ///< "Speciation in state 0"
    static QString state(std::size_t state, const StateNames& names);
    static QString taxon(const std::string& name);
    static QString count(double fewest, double most); ///< "40" or "40–60"
    static QString richness(const Composition& composition);
    static QString composition(const Composition& composition, const StateNames& names);

    /// Three significant digits, or a dash for NaN.
    static QString number(double value);
    static QString fixed(double value, int decimals);

    /// "P(r₁ > r₀) = 0.973". Draws cannot show certainty, so the extremes read "> 0.999".
    static QString probability(Quantity greater, Quantity lesser, double probability);
};

} // namespace cladewise
