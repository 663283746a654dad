#pragma once

#include "core/analysis/model_averaging.h"

#include <QJsonArray>

namespace cladewise {

QJsonArray toJson(const ModelProbabilities& probabilities);
void printTable(const ModelProbabilities& probabilities);

} // namespace cladewise
