#pragma once

#include "core/likelihood/rates.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace cladewise {

enum class ModelKind : std::uint8_t { Bisse, Cid2, Hisse, Cid4 };

/// Named parameters, and the rates that they set. States are ordered 0A, 1A, 0B, 1B and so on.
class Model {
public:
    explicit Model(ModelKind kind);

    const std::vector<std::string>& parameterNames() const { return names_; }

    /// `parameters` are in the order of their names.
    Rates rates(std::span<const double> parameters) const;

private:
    std::size_t parameterNamed(const std::string& name);

    std::size_t stateCount_;
    std::vector<std::string> names_;
    // For each state, the parameter that gives its rate.
    std::vector<std::size_t> speciation_;
    std::vector<std::size_t> extinction_;
    std::vector<std::size_t> observedChange_;
    std::size_t hiddenChange_ = 0;
};

} // namespace cladewise
