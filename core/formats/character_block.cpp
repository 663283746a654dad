#include "core/formats/character_block.h"

#include "core/formats/input_limits.h"
#include "core/formats/input_text.h"
#include "core/formats/names.h"
#include "core/formats/nexus_matrix.h"

#include <algorithm>

namespace cladewise {
namespace {

bool holdsTraits(const BlockDescription& block) {
    return block.isOfType(u"") || block.isOfType(u"standard") || block.isOfType(u"restriction") ||
           block.isOfType(u"continuous");
}

void addColumns(const BlockDescription& description, TableFile& table) {
    const auto count = static_cast<qsizetype>(description.characterCount());
    const QString listed = description.setting(u"symbols").remove(u' ');
    const QString symbols = listed.isEmpty() ? QStringLiteral("0123456789") : listed;
    for (qsizetype number = 1; number <= count; ++number) {
        const auto name = description.characterNames.find(number);
        const bool isNamed =
            name != description.characterNames.end() && !spacedName(name->second).isEmpty();
        table.columns << (isNamed ? name->second
                                  : Input::tr("Character %1").arg(table.columns.size()));
        std::map<QString, QString>& valueNames = table.valueNames.emplace_back();
        if (const auto names = description.stateNames.find(number);
            names != description.stateNames.end()) {
            for (qsizetype state = 0; state < std::min(symbols.size(), names->second.size());
                 ++state) {
                valueNames[symbols[state]] = spacedName(names->second[state]);
            }
        }
    }
}

} // namespace

TableFile readCharacterBlocks(const QString& text, const QString& path) {
    const MatrixText matrix =
        readNexusMatrices(text, path, {maxTableColumns, maxTableCells}, holdsTraits);
    if (matrix.rows().empty()) {
        throw FileError(aboutFile(
            path,
            Input::tr("This NEXUS file has no matrix of standard or continuous characters.")));
    }
    TableFile table{.path = path, .columns = {QStringLiteral("taxon")}};
    table.valueNames.emplace_back();
    for (const BlockDescription& block : matrix.blocks()) {
        addColumns(block, table);
    }
    table.contents.rows.emplace_back().cells = table.columns;
    for (const MatrixText::Row& row : matrix.rows()) {
        QStringList cells{row.taxon};
        for (const MatrixText::Cell cell : row.cells) {
            const QStringList states = matrix.statesOf(cell);
            cells << (states.size() == 1 ? states.front() : QStringLiteral("?"));
        }
        cells.resize(table.columns.size());
        table.contents.rows.push_back({row.line, cells});
    }
    return table;
}

} // namespace cladewise
