#pragma once

#include "core/likelihood/likelihood.h"
#include "core/likelihood/model.h"

#include <QString>

#include <span>
#include <stdexcept>

namespace cladewise {

/// An analysis that cannot go on. The message is for users.
class AnalysisError : public std::runtime_error {
public:
    explicit AnalysisError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// A model's likelihood that never passes on a value in doubt.
class CheckedLikelihood {
public:
    /// `data` and `workers` must outlive this.
    CheckedLikelihood(const DataSet& data, const Convention& convention, ModelKind model,
                      const Workers& workers);

    /// ln L; or, where that is surely below `floor`, perhaps another value below it.
    /// Throws AnalysisError, with the cause and the rates, if neither can be had.
    double operator()(std::span<const double> parameters, double floor = logZero,
                      Accuracy accuracy = Accuracy::Exact) const;

private:
    const DataSet& data_;
    Likelihood likelihood_;
    Model model_;
    const Workers& workers_;
};

} // namespace cladewise
