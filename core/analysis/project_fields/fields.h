#pragma once

#include "core/analysis/project_fields/shared_list.h"
#include "core/analysis/project_file.h"

// The codecs of a project file, which docs/projects.md describes. Saved files must open in every
// later release: never rename a field or a word, or change what it means. A new field's default
// must be what the program did before it.
namespace cladewise::fields {

struct DataFiles {
    SharedList<TreeFile> trees;
    SharedList<TableFile> tables;
    SharedList<MatrixFile> matrices;
    SharedList<TreeSample> samples;
};

inline constexpr Within anyCount{0, 1e15};

void dataFiles(JsonArchive& archive, DataFiles& files);
void study(DataFiles& files, JsonArchive& archive, Study& study);

void convention(JsonArchive& archive, Convention& convention);
void model(JsonArchive& archive, ModelKind& model);
void constraints(ModelKind model, JsonArchive& archive, Constraints& constraints);
void priors(ModelKind model, JsonArchive& archive, RatePriors& priors);
void mcmcOptions(JsonArchive& archive, McmcOptions& options);
void surfaceOptions(ModelKind model, JsonArchive& archive, SurfaceOptions& options);
void quantity(JsonArchive& archive, Quantity& quantity);

void treeDisplay(JsonArchive& archive, TreeDisplay& display);
void figures(JsonArchive& archive, FigureSettings& settings);

void run(DataFiles& files, JsonArchive& archive, std::shared_ptr<const RunRecord>& run);
void checks(JsonArchive& archive, std::shared_ptr<const CheckResults>& checks);
void adequacy(JsonArchive& archive, Adequacy& adequacy);
void sensitivity(JsonArchive& archive, Sensitivity& sensitivity);
void keptRun(SharedList<RunRecord>& runs, JsonArchive& archive, NamedRun& run);
void fits(DataFiles& files, JsonArchive& archive, std::shared_ptr<const FitResults>& fits);

void supportSettings(DataFiles& files, JsonArchive& archive, SupportSettings& settings);
void supportResults(DataFiles& files, JsonArchive& archive, SupportResults& results);

void modelRates(JsonArchive& archive, ModelRates& rates);
void labSettings(JsonArchive& archive, LabSettings& settings);
void powerResults(JsonArchive& archive, PowerResults& results);

/// The codec of a map, as an array of objects. `entry` transfers the fields of a key and its value.
template <class Map, class Entry>
auto entries(Entry entry) {
    return [entry](JsonArchive& archive, Map& map) {
        using Pair = std::pair<typename Map::key_type, typename Map::mapped_type>;
        std::vector<Pair> pairs(map.begin(), map.end());
        archive.transfer(
            pairs, [&](JsonArchive& item, Pair& pair) { entry(item, pair.first, pair.second); });
        map = Map(pairs.begin(), pairs.end());
    };
}

/// The codec of a list with an item for each rate, as an object with the rates' names for keys.
template <class Codec>
auto byRate(ModelKind model, Codec codec) {
    return [=](JsonArchive& archive, std::ranges::range auto& items) {
        archive.require(items.size() >= parametersOf(model).size());
        for (std::size_t rate = 0; const Quantity name : parametersOf(model)) {
            archive(quantityName(name).toStdString(), items[rate++], codec);
        }
    };
}

/// The codec of a rate's place in the model, as its name.
void rateName(ModelKind model, JsonArchive& archive, std::size_t& rate);

} // namespace cladewise::fields
