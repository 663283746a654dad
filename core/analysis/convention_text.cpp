#include "core/analysis/convention_text.h"

#include <QCoreApplication>
#include <QStringList>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Convention)
};

QString describeRoot(const Convention& convention) {
    switch (convention.root) {
    case RootRule::FitzJohn:
        return Text::tr("Root states weighted by their likelihood");
    case RootRule::Flat:
        return Text::tr("Root states weighted equally");
    case RootRule::Equilibrium:
        return Text::tr("Root states weighted by their equilibrium frequencies");
    case RootRule::Given:
        break;
    }
    return Text::tr("Root states weighted %1 and %2")
        .arg(convention.rootWeights[0])
        .arg(convention.rootWeights[1]);
}

} // namespace

QString describe(const Convention& convention) {
    const QString survival = convention.conditionOnSurvival
                                 ? Text::tr("conditioned on survival")
                                 : Text::tr("not conditioned on survival");
    const QString sampling = convention.sampling == Convention().sampling
                                 ? Text::tr("all species sampled")
                                 : Text::tr("sampling fractions %1 and %2")
                                       .arg(convention.sampling[0])
                                       .arg(convention.sampling[1]);
    return Text::tr("%1; %2; %3.").arg(describeRoot(convention), survival, sampling);
}

} // namespace cladewise
