#include "core/analysis/rate_table.h"

#include "core/formats/file_error.h"
#include "core/formats/numbers.h"
#include "core/formats/table_layout.h"

#include <QCoreApplication>

#include <algorithm>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(RateTable)
};

/// The columns of `row` that are headed `name`.
std::vector<qsizetype> columnsNamed(const TableRow& row, const QString& name) {
    std::vector<qsizetype> columns;
    for (qsizetype column = 0; column < row.cells.size(); ++column) {
        if (plainHeading(row.cells[column]) == plainHeading(name)) {
            columns.push_back(column);
        }
    }
    return columns;
}

} // namespace

QStringList parameterNames(const Model& model) {
    QStringList names;
    for (const std::string& name : model.parameterNames()) {
        names << QString::fromStdString(name);
    }
    return names;
}

std::vector<std::vector<double>> readRateTable(const TableFile& table, const Model& model) {
    const QStringList names = parameterNames(model);
    const std::vector<TableRow>& rows = table.contents.rows;
    const auto header = std::ranges::find_if(rows, [&](const TableRow& row) {
        return std::ranges::all_of(
            names, [&](const QString& name) { return columnsNamed(row, name).size() == 1; });
    });
    if (rows.end() - header < 2) {
        throw FileError(Text::tr("%1 needs a header that names %2 once each, and rates below it.")
                            .arg(table.path, names.join(u", ")));
    }
    std::vector<qsizetype> columns;
    for (const QString& name : names) {
        columns.push_back(columnsNamed(*header, name).front());
    }

    std::vector<std::vector<double>> points;
    for (const TableRow& row : std::ranges::subrange(header + 1, rows.end())) {
        if (row.cells.mid(header->cells.size()).join(QString()).size() > 0) {
            throw FileError(
                Text::tr("%1, line %2: there are more values than the header has names.")
                    .arg(table.path, QString::number(row.line)));
        }
        std::vector<double>& point = points.emplace_back();
        for (const qsizetype column : columns) {
            const std::optional<double> rate = numberInCell(row.cell(column));
            if (!rate || *rate < 0) {
                throw FileError(Text::tr("%1, line %2: %3 is \"%4\", not a number of at least 0.")
                                    .arg(table.path, QString::number(row.line),
                                         header->cells[column], row.cell(column)));
            }
            point.push_back(*rate);
        }
    }
    return points;
}

} // namespace cladewise
