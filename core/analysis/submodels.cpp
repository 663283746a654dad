#include "core/analysis/submodels.h"

#include "core/analysis/posterior.h"

#include <QCoreApplication>
#include <QStringList>

#include <algorithm>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Submodel)
};

} // namespace

Constraints Submodel::constraints() const {
    Constraints constraints;
    const auto tieIf = [&](bool equal, Quantity first, Quantity second) {
        if (equal) {
            constraints.tie(static_cast<std::size_t>(first), static_cast<std::size_t>(second));
        }
    };
    tieIf(equalSpeciation, Quantity::Lambda0, Quantity::Lambda1);
    tieIf(equalExtinction, Quantity::Mu0, Quantity::Mu1);
    tieIf(equalTransitions, Quantity::Q01, Quantity::Q10);
    return constraints;
}

QString Submodel::name() const {
    QStringList tied;
    for (const auto& [equal, rate] :
         {std::pair(equalSpeciation, "lambda"), std::pair(equalExtinction, "mu"),
          std::pair(equalTransitions, "q")}) {
        if (equal) {
            tied << QString::fromLatin1(rate);
        }
    }
    return tied.isEmpty() ? Text::tr("full") : Text::tr("equal %1").arg(tied.join(u", "));
}

std::vector<Constraints> submodelConstraints() {
    std::vector<Constraints> all(submodelCount);
    std::ranges::transform(submodels, all.begin(), &Submodel::constraints);
    return all;
}

} // namespace cladewise
