#include "core/analysis/constraint_text.h"

#include "core/analysis/rate_table.h"
#include "core/formats/numbers.h"

#include <QCoreApplication>
#include <QLocale>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Constraints)
};

/// `entry` is a name, then one or more names or values, joined by equals signs.
void addEntry(Constraints& constraints, const QString& entry, const Model& model) {
    const QStringList terms = entry.split(u'=');
    if (terms.size() < 2 || terms.contains(QString())) {
        const QStringList names = parameterNames(model);
        throw ParameterError(
            Text::tr("Expected a constraint such as %1=%2 or %1=0.1, but found \"%3\".")
                .arg(names[1], names[0], entry));
    }
    const std::size_t parameter = parameterNamed(terms.front(), model);
    for (const QString& term : terms.mid(1)) {
        const std::optional<double> value = parseNumber(term.trimmed().toStdString());
        if (value && *value < 0) {
            throw ParameterError(Text::tr("%1: a rate cannot be negative.").arg(entry));
        }
        if (!(value ? constraints.fix(parameter, *value)
                    : constraints.tie(parameter, parameterNamed(term, model)))) {
            throw ParameterError(
                Text::tr("%1 contradicts %2.").arg(entry, describe(constraints, model)));
        }
    }
}

} // namespace

std::size_t parameterNamed(const QString& name, const Model& model) {
    const QStringList names = parameterNames(model);
    const qsizetype index = names.indexOf(name.trimmed());
    if (index < 0) {
        throw ParameterError(QCoreApplication::translate(
                                 "Constraints", "This model has no rate \"%1\". Its rates are %2.")
                                 .arg(name.trimmed(), names.join(u", ")));
    }
    return static_cast<std::size_t>(index);
}

Constraints parseConstraints(const QString& text, const Model& model) {
    Constraints constraints;
    for (const QString& entry : text.split(u',')) {
        if (!entry.trimmed().isEmpty()) {
            addEntry(constraints, entry.trimmed(), model);
        }
    }
    return constraints;
}

QString describe(const Constraints& constraints, const Model& model) {
    const std::vector<std::string>& names = model.parameterNames();
    QStringList entries;
    for (std::size_t parameter = 0; parameter < names.size(); ++parameter) {
        if (constraints.isFree(parameter)) {
            continue;
        }
        const std::optional<double> value = constraints.fixedValue(parameter);
        entries << QString::fromStdString(names[parameter]) + u'=' +
                       (value ? QString::number(*value, 'g', QLocale::FloatingPointShortest)
                              : QString::fromStdString(names[constraints.leader(parameter)]));
    }
    return entries.join(u',');
}

std::vector<double> completeRates(const std::vector<std::optional<double>>& given,
                                  const Constraints& constraints, const Model& model) {
    Constraints all = constraints;
    for (std::size_t parameter = 0; parameter < given.size(); ++parameter) {
        if (given[parameter] && !all.fix(parameter, *given[parameter])) {
            throw ParameterError(Text::tr("%1=%2 contradicts the constraints %3.")
                                     .arg(QString::fromStdString(model.parameterNames()[parameter]))
                                     .arg(*given[parameter])
                                     .arg(describe(constraints, model)));
        }
    }
    QStringList missing;
    for (const std::string& name : all.reduce(model.parameterNames())) {
        missing << QString::fromStdString(name);
    }
    if (!missing.isEmpty()) {
        throw ParameterError(Text::tr("No value is given for %1.").arg(missing.join(u", ")));
    }
    return all.expand({});
}

} // namespace cladewise
