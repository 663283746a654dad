#include "core/analysis/project_fields/fields.h"
#include "core/analysis/support/support_results.h"

#include <algorithm>
#include <functional>

namespace cladewise::fields {
namespace {

void measure(JsonArchive& archive, SupportMeasure& measure) {
    QString keyword = keywordOf(measure);
    archive.transfer(keyword);
    const auto* found = std::ranges::find(supportMeasures, keyword,
                                          [](SupportMeasure each) { return keywordOf(each); });
    archive.require(found != supportMeasures.end());
    measure = *found;
}

void request(DataFiles& files, JsonArchive& archive, SupportRequest& request) {
    archive("matrix", request.matrix, files.matrices.reference());
    archive("trees", request.trees, files.samples.reference());
    archive("burn_in", request.burnIn, Within{0, SupportRequest::mostBurnIn});
    archive("measures", request.measures, measure);
    archive.require(std::ranges::all_of(request.measures, isComputed));
    archive("replicates", request.replicates, Within{1, SupportRequest::mostReplicates});
    archive("seed", request.seed, decimalDigits);
}

Within placeAmong(std::size_t count) {
    return {0, static_cast<double>(count) - 1};
}

void split(std::size_t taxonCount, JsonArchive& archive, Split& split) {
    std::vector<std::size_t> members = split.members();
    archive.transfer(members, placeAmong(taxonCount));
    split = Split(taxonCount);
    std::ranges::for_each(members, std::bind_front(&Split::insert, &split));
    archive.require(!isTrivial(split) && !split.contains(0));
}

void search(std::size_t splitCount, JsonArchive& archive, SearchOutcome& search) {
    archive("score", search.score);
    archive("trees", search.trees, placeAmong(splitCount));
    archive("strict_consensus", search.strictConsensus, placeAmong(splitCount));
    archive("has_more_trees", search.hasMoreTrees);
    archive.require(!search.trees.empty());
}

void agreement(JsonArchive& archive, RunAgreement& agreement) {
    archive("average_deviation", agreement.averageDeviation);
    archive("greatest_deviation", agreement.greatestDeviation);
    archive("trees", agreement.treeCount, anyCount);
}

} // namespace

void supportSettings(DataFiles& files, JsonArchive& archive, SupportSettings& settings) {
    request(files, archive, settings.request);
    archive("outgroup", settings.outgroup);
    archive("linked", settings.linked, measure);
    archive("cut_off", settings.cutOff);
}

void supportResults(DataFiles& files, JsonArchive& archive, SupportResults& results) {
    archive("request", results.request, std::bind_front(request, std::ref(files)));
    archive("taxa", results.taxa);
    archive.require(results.taxa.size() >= 4);
    archive("splits", results.splits, [&](JsonArchive& item, Split& each) {
        split(static_cast<std::size_t>(results.taxa.size()), item, each);
    });
    archive("values", results.values,
            entries<decltype(results.values)>(
                [&](JsonArchive& entry, SupportMeasure& key, std::vector<double>& values) {
                    entry("measure", key, measure);
                    entry("values", values, anyNumber);
                    entry.require(values.size() == results.splits.size() &&
                                  !followsFromLogRatio(key) && key != SupportMeasure::OwnValues);
                }));
    const auto searched = [&](JsonArchive& item, SearchOutcome& outcome) {
        search(results.splits.size(), item, outcome);
    };
    archive("parsimony", results.parsimony, searched);
    archive("ncm", results.ncm, searched);
    archive("agreement", results.agreement, agreement);
}

} // namespace cladewise::fields
