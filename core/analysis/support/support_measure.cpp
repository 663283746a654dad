#include "core/analysis/support/support_measure.h"

#include "core/base/log_space.h"

#include <QCoreApplication>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(SupportMeasure)
};

struct Description {
    QStringView keyword;
    QString title;
    QString explanation;
};

Description describe(SupportMeasure measure) {
    const QString bootstrap = Text::tr("How often the best trees all have the clade, when "
                                       "characters are drawn again with replacement.");
    const QString jackknife = Text::tr("How often the best trees all have the clade, when each "
                                       "character is deleted with probability 1/e.");
    const std::array<Description, supportMeasures.size()> descriptions{{
        {u"bremer", Text::tr("Bremer"),
         Text::tr("The extra steps that the shortest tree without the clade needs. It is negative "
                  "for a clade that the shortest trees lack.")},
        {u"log_ratio", Text::tr("ln likelihood ratio"),
         Text::tr("Of the best tree with the clade to the best without it, under No Common "
                  "Mechanism (NCM).")},
        {u"bayes_odds", Text::tr("Bayes odds"),
         Text::tr("The likelihood ratio itself, since all trees have one prior. It is also "
                  "Popper's S′ and E′.")},
        {u"severity", Text::tr("Severity"),
         Text::tr("Popper's severity of test S and explanatory power E, from −1 to 1.")},
        {u"corroboration", Text::tr("Corroboration"),
         Text::tr("Popper's degree of corroboration C, from −1 to 1.")},
        {u"posterior", Text::tr("Clade posterior"),
         Text::tr("The probability of the clade under NCM, over all trees, by MCMC.")},
        {u"bootstrap_parsimony", Text::tr("Bootstrap, parsimony"), bootstrap},
        {u"jackknife_parsimony", Text::tr("Jackknife, parsimony"), jackknife},
        {u"bootstrap_ncm", Text::tr("Bootstrap, NCM"), bootstrap},
        {u"jackknife_ncm", Text::tr("Jackknife, NCM"), jackknife},
        {u"sample", Text::tr("Share of your trees"),
         Text::tr("How often the trees of your file have the clade.")},
        {u"file_values", Text::tr("Values in your tree file"),
         Text::tr("The support that another program wrote on that tree.")},
        {u"own_values", Text::tr("Values on the dated tree"),
         Text::tr("The support that another program wrote on that tree.")},
    }};
    return descriptions.at(static_cast<std::size_t>(measure));
}

} // namespace

QString keywordOf(SupportMeasure measure) {
    return describe(measure).keyword.toString();
}

QString titleOf(SupportMeasure measure) {
    return describe(measure).title;
}

QString explanationOf(SupportMeasure measure) {
    return describe(measure).explanation;
}

double neutralValue(SupportMeasure measure) {
    if (isOptimal(measure)) {
        return measure == SupportMeasure::BayesOdds ? 1 : 0;
    }
    return isExpected(measure) ? 0.5 : -infinity;
}

} // namespace cladewise
