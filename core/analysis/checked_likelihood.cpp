#include "core/analysis/checked_likelihood.h"

#include <QCoreApplication>
#include <QStringList>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Likelihood)
};

QString listed(const Model& model, std::span<const double> parameters) {
    QStringList entries;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        entries << QString::fromStdString(model.parameterNames()[index]) + u'=' +
                       QString::number(parameters[index]);
    }
    return entries.join(u',');
}

} // namespace

CheckedLikelihood::CheckedLikelihood(const DataSet& data, const Convention& convention,
                                     ModelKind model, const Workers& workers)
    : data_(data), likelihood_(data, convention), model_(model), workers_(workers) {}

double CheckedLikelihood::operator()(std::span<const double> parameters, double floor,
                                     Accuracy accuracy) const {
    const LogLikelihood result = likelihood_(model_.rates(parameters), workers_, floor, accuracy);
    if (result.doubt == LogLikelihood::Doubt::None || result.upperBound < floor) {
        return result.upperBound;
    }
    if (result.doubt == LogLikelihood::Doubt::RatesTooHigh) {
        throw AnalysisError(Text::tr("The rates %1 are too high for a tree of age %2. Check that "
                                     "rates and priors are in the tree's unit of time.")
                                .arg(listed(model_, parameters))
                                .arg(data_.tree.rootAge()));
    }
    throw AnalysisError(
        Text::tr("The probability of the clade %1 cannot be computed accurately at the rates %2.")
            .arg(QString::fromStdString(data_.tree.name(result.doubtfulTip)),
                 listed(model_, parameters)));
}

} // namespace cladewise
