#include "tests/core/likelihood/random_inputs.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <sstream>
#include <vector>

namespace cladewise::test {

double RandomInputs::uniform(double low, double high) {
    return std::lerp(low, high, std::ldexp(static_cast<double>(random_() >> 11), -53));
}

double RandomInputs::logUniform(double low, double high) {
    return std::exp(uniform(std::log(low), std::log(high)));
}

int RandomInputs::integer(int low, int high) {
    return low + static_cast<int>(uniform() * (high - low + 1));
}

Rates RandomInputs::rates(ModelKind kind, double typical, bool awkward) {
    const Model model(kind);
    std::vector<double> parameters;
    for (const std::string& name : model.parameterNames()) {
        const bool isLambda = name.starts_with("lambda");
        double rate = typical * logUniform(isLambda ? 0.3 : 0.03, isLambda ? 3 : 2);
        if (awkward && chance(isLambda ? 0.1 : 0.4)) {
            const std::array choices{0.0, 1e-9, typical * logUniform(1e-6, 1e-2), 5 * typical};
            rate = choices[static_cast<std::size_t>(integer(0, 3))];
        }
        parameters.push_back(rate);
    }
    return model.rates(parameters);
}

Convention RandomInputs::convention() {
    Convention convention;
    if (chance(0.5)) {
        convention.sampling = {logUniform(0.05, 1), logUniform(0.05, 1)};
    }
    convention.root = static_cast<RootRule>(integer(0, 3));
    convention.rootWeights[0] = uniform();
    convention.rootWeights[1] = 1 - convention.rootWeights[0];
    convention.conditionOnSurvival = chance(0.5);
    return convention;
}

Composition RandomInputs::clade(int richness) {
    const auto some = [this](int most) {
        const std::array choices{most, most, integer(0, most),
                                 static_cast<int>(logUniform(1, most + 2)) - 1};
        return choices[static_cast<std::size_t>(integer(0, 3))];
    };
    const int known = some(richness);
    const int minority = some(known / 2) / integer(1, 3);
    Composition clade{richness, {minority, known - minority}};
    if (chance(0.5)) {
        std::swap(clade.known[0], clade.known[1]);
    }
    return clade;
}

DataSet RandomInputs::dataSet(int tips, double ties) {
    struct Pending {
        NodeIndex parent;
        int tips;
    };
    std::vector<Tree::Node> nodes;
    std::vector<Composition> compositions;
    for (std::vector<Pending> stack{{noNode, tips}}; !stack.empty();) {
        const Pending next = stack.back();
        stack.pop_back();
        const NodeIndex index = nodes.size();
        double age = 0;
        if (next.tips > 1) {
            const double share = chance(ties) ? 1 : std::pow(uniform(), 1 / std::sqrt(next.tips));
            age = index == 0 ? 1 : share * nodes[next.parent].age;
            const int left = integer(1, next.tips - 1);
            stack.push_back({index, left});
            stack.push_back({index, next.tips - left});
        }
        nodes.push_back({next.parent, age, "t" + std::to_string(index)});
        compositions.push_back(chance(0.15) ? Composition()
                                            : Composition::speciesInState(chance(0.5)));
    }
    return {Tree(nodes), compositions};
}

std::string describe(const Rates& rates) {
    std::ostringstream text;
    for (std::size_t i = 0; i < rates.stateCount; ++i) {
        text << "[lambda " << rates.lambda[i] << " mu " << rates.mu[i] << " q";
        for (std::size_t j = 0; j < rates.stateCount; ++j) {
            text << ' ' << rates.q[i][j];
        }
        text << "] ";
    }
    return text.str();
}

int trialCount(int usual) {
    const char* factor = std::getenv("CLADEWISE_TRIALS");
    return factor == nullptr ? usual : usual * std::stoi(factor);
}

} // namespace cladewise::test
