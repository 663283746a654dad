#pragma once

#include "app/command_line.h"
#include "core/analysis/mcmc_state.h"
#include "core/inference/constraints.h"
#include "core/likelihood/convention.h"
#include "core/likelihood/model.h"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

// The values of options. Each function throws UsageError or ParameterError, saying what is
// expected.
namespace cladewise {

/// "0.7,0.45", or one value for both states.
std::array<double, observedStateCount> parseSampling(const std::string& text);

double parseThreshold(const std::string& text);

/// "350" for all species, or "200,150" for each state.
std::vector<int> parseSpeciesTotals(const std::string& text);

/// Items between commas. One that holds a comma is in double quotes, as in CSV.
QStringList parseList(const std::string& text);

/// "eggs,live young"
std::array<QString, observedStateCount> parseStateNames(const std::string& text);

/// "Larus_fuscos=Larus_fuscus,..."
std::map<QString, QString> parseNameMatches(const std::string& text);

/// "3/10"
Part parsePart(const std::string& text);

/// Sets the root rule from its name or from two weights.
void parseRoot(const std::string& text, Convention& convention);

/// "lambda0=0.1,mu0=0", with every parameter of `model` that `constraints` leave open.
std::vector<double> parseRates(const std::string& text, const Model& model,
                               const Constraints& constraints);

/// "0.2" for every parameter, or "q01=0.01,q10=0.01" for some.
std::vector<std::optional<double>> parsePriorMeans(const std::string& text, const Model& model);

} // namespace cladewise
