#pragma once

#include "core/inference/constraints.h"
#include "core/likelihood/model.h"

#include <QString>

#include <stdexcept>

namespace cladewise {

/// Names or values that make no sense for a model. The message is for users.
class ParameterError : public std::runtime_error {
public:
    explicit ParameterError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// The place of `name` in the model. Throws ParameterError, listing the names that there are.
std::size_t parameterNamed(const QString& name, const Model& model);

/// Reads "lambda1=lambda0,mu0=mu1=0"; a blank text constrains nothing. Throws ParameterError.
Constraints parseConstraints(const QString& text, const Model& model);

/// What parseConstraints() reads.
QString describe(const Constraints& constraints, const Model& model);

/// Every rate, from those given and the constraints. Throws ParameterError if one is left open or
/// has two values.
std::vector<double> completeRates(const std::vector<std::optional<double>>& given,
                                  const Constraints& constraints, const Model& model);

} // namespace cladewise
