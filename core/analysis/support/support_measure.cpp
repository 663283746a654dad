#include "core/analysis/support/support_measure.h"

#include "core/base/log_space.h"

#include <QCoreApplication>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(SupportMeasure)
};

struct Description {
    QString title;
    QString explanation;
};

Description describe(SupportMeasure measure) {
    const QString bootstrap = Text::tr("How often the best trees all have the clade, when "
                                       "characters are drawn again with replacement.");
    const QString jackknife = Text::tr("How often the best trees all have the clade, when each "
                                       "character is deleted with probability 1/e.");
    const std::array<Description, supportMeasures.size()> descriptions{{
        {Text::tr("Bremer"),
         Text::tr("The extra steps that the shortest tree without the clade needs. It is negative "
                  "for a clade that the shortest trees lack.")},
        {Text::tr("ln likelihood ratio"),
         Text::tr("Of the best tree with the clade to the best without it, under No Common "
                  "Mechanism (NCM).")},
        {Text::tr("Bayes odds"),
         Text::tr("The likelihood ratio itself, since all trees have one prior. It is also "
                  "Popper's S′ and E′.")},
        {Text::tr("Severity"),
         Text::tr("Popper's severity of test S and explanatory power E, from −1 to 1.")},
        {Text::tr("Corroboration"), Text::tr("Popper's degree of corroboration C, from −1 to 1.")},
        {Text::tr("Clade posterior"),
         Text::tr("The probability of the clade under NCM, over all trees, by MCMC.")},
        {Text::tr("Bootstrap, parsimony"), bootstrap},
        {Text::tr("Jackknife, parsimony"), jackknife},
        {Text::tr("Bootstrap, NCM"), bootstrap},
        {Text::tr("Jackknife, NCM"), jackknife},
        {Text::tr("Share of your trees"),
         Text::tr("How often the trees of your file have the clade.")},
        {Text::tr("Values in your tree file"),
         Text::tr("The support that another program wrote on that tree.")},
        {Text::tr("Values on the dated tree"),
         Text::tr("The support that another program wrote on that tree.")},
    }};
    return descriptions.at(static_cast<std::size_t>(measure));
}

} // namespace

QString keywordOf(SupportMeasure measure) {
    constexpr std::array keywords{u"bremer",
                                  u"log_ratio",
                                  u"bayes_odds",
                                  u"severity",
                                  u"corroboration",
                                  u"posterior",
                                  u"bootstrap_parsimony",
                                  u"jackknife_parsimony",
                                  u"bootstrap_ncm",
                                  u"jackknife_ncm",
                                  u"sample",
                                  u"file_values",
                                  u"own_values"};
    static_assert(keywords.size() == supportMeasures.size());
    return QString::fromUtf16(keywords.at(static_cast<std::size_t>(measure)));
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
