#include "core/analysis/preparation/trait_table.h"

#include "core/analysis/preparation/state_coding.h"
#include "core/formats/input_text.h"
#include "core/formats/names.h"

#include <algorithm>

namespace cladewise {
namespace {

/// Merges repeated rows. A row with an unknown state contradicts no other.
std::optional<std::vector<Species>> listSpecies(const NamedRows& table, const CodedColumn& coded,
                                                const NameIndex& tips, Findings& findings) {
    std::vector<Species> species;
    QHash<QString, std::size_t> places;
    for (std::size_t index = 0; index < table.rows.size(); ++index) {
        const NamedRow& row = table.rows[index];
        if (!row.recognised) {
            continue;
        }
        const NodeIndex tip = tips.find(row.name);
        const QString key = speciesKey(row.name, tip);
        const std::size_t place = places.value(key, species.size());
        if (place == species.size()) {
            places.insert(key, place);
            species.push_back({row.name, tip});
        }
        if (const std::optional<std::size_t> state = coded.states[index]) {
            Composition& composition = species[place].composition;
            if (composition.known.at(1 - *state) > 0) {
                findings.problem(table.about(
                    row, Input::tr("%1 has the state “%2” here, but “%3” in an earlier row.")
                             .arg(row.name, coded.stateNames.at(*state),
                                  coded.stateNames.at(1 - *state))));
                return std::nullopt;
            }
            composition = Composition::speciesInState(*state);
        }
    }
    return species;
}

QString describeMapping(const Traits& traits) {
    const auto countIn = [&](std::size_t state) {
        return QString::number(std::ranges::count(
            traits.species, Composition::speciesInState(state), &Species::composition));
    };
    return Input::tr("In column “%1”, state 0 is “%2” (%3 species) and state 1 is “%4” (%5 "
                     "species).")
        .arg(traits.column, traits.stateNames[0], countIn(0), traits.stateNames[1], countIn(1));
}

} // namespace

QString speciesKey(const QString& name, NodeIndex tip) {
    // Tips may differ in letter case alone. No folded name holds an underscore.
    return tip == noNode ? foldedName(name) : u'_' + QString::number(tip);
}

Traits readTraits(const Study& study, const NameIndex& tips, const NameTest& isAlsoWanted,
                  Findings& findings) {
    Traits traits;
    const std::optional<NamedRows> table = nameRows(
        *study.states, study.statesAreChecklist ? RowsAre::Species : RowsAre::Tips,
        [&](const QString& name) { return tips.contains(name) || isAlsoWanted(name); }, findings);
    if (!table) {
        return traits;
    }
    traits.columns = table->valueHeadings();
    if (std::ranges::none_of(table->rows, &NamedRow::recognised)) {
        findings.problem(describeNoMatch(*table, study.tree->tree));
        return traits;
    }
    const std::optional<qsizetype> column = chooseTraitColumn(*table, study.coding, findings);
    if (!column) {
        return traits;
    }
    traits.column = table->headings[*column];
    traits.values = twoValues(*table, *column);

    const std::optional<CodedColumn> coded = codeStates(*table, *column, study.coding, findings);
    if (!coded) {
        return traits;
    }
    traits.stateNames = coded->stateNames;
    if (auto species = listSpecies(*table, *coded, tips, findings)) {
        traits.species = std::move(*species);
        traits.unrecognised = table->unrecognisedNames();
        traits.complete = true;
        findings.note(table->about(describeMapping(traits)));
    }
    return traits;
}

} // namespace cladewise
