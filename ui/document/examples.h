#pragma once

#include "core/analysis/project.h"

#include <cstdint>

namespace cladewise {

enum class Example : std::uint8_t { Lizards, Altitude, Clades, Support, Whales };
inline constexpr std::array examples{Example::Lizards, Example::Altitude, Example::Clades,
                                     Example::Support, Example::Whales};

struct ExampleText {
    QString action; ///< "Open the Lizard Example"
    QString description;
    QString credit;
};

ExampleText describe(Example example);
/// What lessons call it.
QString keywordOf(Example example);

/// Reads its files, so keep it off the GUI thread.
Project exampleProject(Example example);

/// Where the study's tree comes from, if it is an example's. Otherwise empty.
QString exampleCredit(const Study& study);

} // namespace cladewise
