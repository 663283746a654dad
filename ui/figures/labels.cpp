#include "ui/figures/labels.h"

#include "core/analysis/convention_text.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace cladewise {
namespace {

QString withTrueMinus(QString number) {
    return number.replace(u'-', u'−');
}

} // namespace

QString Labels::symbol(Quantity quantity) {
    static constexpr std::array<QStringView, quantityCount> symbols{
        u"λ₀", u"λ₁", u"μ₀",      u"μ₁",   u"q₀₁",      u"q₁₀",
        u"r₀", u"r₁", u"r₁ − r₀", u"ln L", u"ln prior", u"ln posterior"};
    return symbols.at(static_cast<std::size_t>(quantity)).toString();
}

QString Labels::meaning(Quantity quantity) {
    const std::array<QString, quantityCount> meanings{
        tr("Speciation in state 0"),
        tr("Speciation in state 1"),
        tr("Extinction in state 0"),
        tr("Extinction in state 1"),
        tr("Change from 0 to 1"),
        tr("Change from 1 to 0"),
        tr("Diversification (speciation less extinction) in state 0"),
        tr("Diversification (speciation less extinction) in state 1"),
        tr("Relative diversification: how much faster state 1 diversifies"),
        tr("Log likelihood"),
        tr("Log prior"),
        tr("Log posterior")};
    return meanings.at(static_cast<std::size_t>(quantity));
}

QString Labels::constraint(const Constraints& constraints, std::size_t rate) {
    const std::optional<double> value = constraints.fixedValue(rate);
    return QStringLiteral("%1 = %2").arg(symbol(rate), value ? QLocale().toString(*value)
                                                             : symbol(constraints.leader(rate)));
}

QString Labels::constraints(const Constraints& constraints) {
    QStringList rules;
    for (std::size_t rate = 0; rate < rateCount; ++rate) {
        if (!constraints.isFree(rate)) {
            rules << constraint(constraints, rate);
        }
    }
    return rules.join(u", ");
}

QStringList Labels::model(const Convention& convention, const Constraints& constraints) {
    QStringList sentences{describe(convention)};
    if (!constraints.empty()) {
        sentences << tr("Constrained: %1.").arg(Labels::constraints(constraints));
    }
    return sentences;
}

QString Labels::state(std::size_t state, const StateNames& names) {
    const QString digit = QString::number(state);
    const QString& name = names.at(state);
    return name.isEmpty() || name == digit ? tr("State %1").arg(digit)
                                           : tr("State %1: %2").arg(digit, name);
}

QString Labels::taxon(const std::string& name) {
    return QString::fromStdString(name).replace(u'_', u' ');
}

QString Labels::count(double fewest, double most) {
    return fewest == most ? fixed(most, 0) : fixed(fewest, 0) + u'–' + fixed(most, 0);
}

QString Labels::richness(const Composition& composition) {
    return count(composition.richness, composition.maxRichness());
}

QString Labels::composition(const Composition& composition, const StateNames& names) {
    if (composition.isClade()) {
        return tr("%1 species\n%L2 known in state 0\n%L3 known in state 1")
            .arg(richness(composition))
            .arg(composition.known[0])
            .arg(composition.known[1]);
    }
    return composition.knownCount() == 0 ? tr("State unknown")
                                         : state(composition.known[1] == 0 ? 0 : 1, names);
}

QString Labels::number(double value) {
    const double size = std::abs(value);
    if (!std::isfinite(value) || size == 0) {
        return fixed(value, 0);
    }
    if (size < 1e-4 || size >= 1e6) {
        return withTrueMinus(QLocale().toString(value, 'e', 2));
    }
    return fixed(value, std::max(0, 2 - static_cast<int>(std::floor(std::log10(size)))));
}

QString Labels::fixed(double value, int decimals) {
    return std::isnan(value) ? QStringLiteral("–")
                             : withTrueMinus(QLocale().toString(value, 'f', decimals));
}

QString Labels::probability(Quantity greater, Quantity lesser, double probability) {
    constexpr double resolution = 0.001;
    const double shown = std::clamp(probability, resolution, 1 - resolution);
    const QChar relation = probability < shown ? u'<' : probability > shown ? u'>' : u'=';
    return QStringLiteral("P(%1 > %2) %3 %4")
        .arg(symbol(greater), symbol(lesser), relation, fixed(shown, 3));
}

QString Labels::comparison(Quantity greater, Quantity lesser, double probability,
                           const PosteriorSummary& summary) {
    return summary[greater].mean == summary[lesser].mean
               ? QStringLiteral("%1 = %2").arg(symbol(greater), symbol(lesser))
               : Labels::probability(greater, lesser, probability);
}

} // namespace cladewise
