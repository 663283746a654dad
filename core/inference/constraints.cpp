#include "core/inference/constraints.h"

#include <algorithm>
#include <utility>

namespace cladewise {

bool Constraints::tie(std::size_t first, std::size_t second) {
    return equate(sourceOf(first), sourceOf(second));
}

bool Constraints::fix(std::size_t parameter, double value) {
    return equate(sourceOf(parameter), value);
}

Constraints::Source Constraints::sourceOf(std::size_t parameter) const {
    return isFree(parameter) ? parameter : rules_.at(parameter);
}

bool Constraints::equate(Source first, Source second) {
    const auto isValue = [](const Source& source) {
        return std::holds_alternative<double>(source);
    };
    if (first == second || (isValue(first) && isValue(second))) {
        return first == second;
    }
    // A value wins over a parameter, and an earlier parameter over a later one.
    if (!isValue(first) && (isValue(second) || second < first)) {
        std::swap(first, second);
    }
    for (auto& [parameter, source] : rules_) {
        source = source == second ? first : source;
    }
    rules_[std::get<std::size_t>(second)] = first;
    return true;
}

std::optional<double> Constraints::fixedValue(std::size_t parameter) const {
    const Source source = sourceOf(parameter);
    const double* value = std::get_if<double>(&source);
    return value != nullptr ? std::optional(*value) : std::nullopt;
}

std::size_t Constraints::leader(std::size_t parameter) const {
    return fixedValue(parameter) ? parameter : std::get<std::size_t>(sourceOf(parameter));
}

std::vector<std::size_t> Constraints::freeParameters(std::size_t parameterCount) const {
    std::vector<std::size_t> free;
    for (std::size_t parameter = 0; parameter < parameterCount; ++parameter) {
        if (isFree(parameter)) {
            free.push_back(parameter);
        }
    }
    return free;
}

std::vector<double> Constraints::expand(std::span<const double> free) const {
    std::vector<double> all(free.size() + rules_.size());
    auto next = free.begin();
    for (std::size_t parameter = 0; parameter < all.size(); ++parameter) {
        all[parameter] =
            isFree(parameter) ? *next++ : fixedValue(parameter).value_or(all[leader(parameter)]);
    }
    return all;
}

bool Constraints::nestedIn(const Constraints& wider) const {
    return std::ranges::all_of(wider.rules_, [this](const auto& rule) {
        const std::size_t* followed = std::get_if<std::size_t>(&rule.second);
        return sourceOf(rule.first) == (followed != nullptr ? sourceOf(*followed) : rule.second);
    });
}

} // namespace cladewise
