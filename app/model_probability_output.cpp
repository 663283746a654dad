#include "app/model_probability_output.h"

#include "app/command_line.h"
#include "app/output.h"
#include "core/analysis/constraint_text.h"

namespace cladewise {

QJsonArray toJson(const ModelProbabilities& probabilities) {
    QJsonArray models;
    for (std::size_t index = 0; index < submodelCount; ++index) {
        QJsonObject entry;
        entry[u"name"] = submodels[index].name();
        entry[u"constraints"] = describe(submodels[index].constraints(), Model(ModelKind::Bisse));
        entry[u"probability"] = probabilities[index].probability;
        entry[u"error"] = probabilities[index].error;
        models << entry;
    }
    return models;
}

void printTable(const ModelProbabilities& probabilities) {
    QList<QStringList> rows{
        {CommandLine::tr("model"), CommandLine::tr("probability"), CommandLine::tr("MC error")}};
    for (std::size_t index = 0; index < submodelCount; ++index) {
        rows << QStringList{submodels[index].name(),
                            QString::number(probabilities[index].probability, 'f', 4),
                            QString::number(probabilities[index].error, 'f', 4)};
    }
    printColumns(rows);
}

} // namespace cladewise
