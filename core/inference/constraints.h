#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace cladewise {

/// Parameters that are tied together or fixed, by their place in a model. The first of each tied
/// group stays free. The default constrains nothing, in a model of any size.
class Constraints {
public:
    /// Each returns false, and changes nothing, if it would give a parameter two values.
    bool tie(std::size_t first, std::size_t second);
    bool fix(std::size_t parameter, double value);

    bool empty() const { return rules_.empty(); }
    bool isFree(std::size_t parameter) const { return !rules_.contains(parameter); }
    std::optional<double> fixedValue(std::size_t parameter) const;

    /// The free parameter that `parameter` is tied to; itself if it is free or fixed.
    std::size_t leader(std::size_t parameter) const;

    /// In ascending order, for a model of `parameterCount`.
    std::vector<std::size_t> freeParameters(std::size_t parameterCount) const;

    /// Every parameter's value, from those of the free ones.
    std::vector<double> expand(std::span<const double> free) const;

    /// The entries for the free parameters, from a list with one for every parameter.
    template <class Value>
    std::vector<Value> reduce(const std::vector<Value>& all) const {
        std::vector<Value> free;
        for (const std::size_t parameter : freeParameters(all.size())) {
            free.push_back(all[parameter]);
        }
        return free;
    }

    /// Whether every point that these allow is also allowed by `wider`.
    bool nestedIn(const Constraints& wider) const;

    bool operator==(const Constraints&) const = default;

private:
    /// A free parameter to follow, or a value.
    using Source = std::variant<std::size_t, double>;

    Source sourceOf(std::size_t parameter) const;
    bool equate(Source first, Source second);

    std::map<std::size_t, Source> rules_;
};

} // namespace cladewise
