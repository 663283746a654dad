#include "core/formats/input_limits.h"
#include "core/formats/input_text.h"
#include "core/formats/matrix_dialects.h"

#include <QRegularExpression>

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

namespace cladewise {
namespace {

using Row = MatrixText::Row;

struct Line {
    qsizetype number;
    QStringView text;
};

std::vector<Line> filledLines(const QString& text) {
    std::vector<Line> lines;
    for (qsizetype number = 1; const QStringView line : QStringView(text).tokenize(u'\n')) {
        if (!line.trimmed().isEmpty()) {
            lines.push_back({number, line.trimmed()});
        }
        ++number;
    }
    return lines;
}

void appendSymbols(QStringView text, Row& row) {
    for (const QChar symbol : text) {
        if (!symbol.isSpace()) {
            // What is not Latin-1 is no state, and is reported as such later.
            row.cells.push_back(std::min<MatrixText::Cell>(symbol.unicode(), 0xFF));
        }
    }
}

/// These formats do not declare what their symbols are.
QString dataTypeOf(const std::vector<Row>& rows) {
    std::size_t letters = 0;
    std::size_t bases = 0;
    for (const Row& row : rows) {
        for (const MatrixText::Cell cell : row.cells) {
            if (QChar::isDigit(cell)) {
                return QStringLiteral("standard");
            }
            letters += QChar::isLetter(cell) ? 1U : 0U;
            bases += std::string_view("ACGTUNXacgtunx").find(static_cast<char>(cell)) !=
                             std::string_view::npos
                         ? 1U
                         : 0U;
        }
    }
    return 4 * bases >= 3 * letters ? QStringLiteral("dna") : QStringLiteral("protein");
}

MatrixText matrixOf(std::vector<Row> rows) {
    MatrixText matrix({maxMatrixCharacters, maxMatrixCells});
    BlockDescription description{{{QStringLiteral("datatype"), dataTypeOf(rows)}}};
    matrix.setOnlyBlock(std::move(description), std::move(rows));
    return matrix;
}

struct PhylipLayout {
    bool isInterleaved;
    bool hasFixedNames;
};

Row startRow(const Line& line, const PhylipLayout& layout) {
    constexpr qsizetype fixedLength = 10;
    const qsizetype nameEnd = layout.hasFixedNames ? std::min(fixedLength, line.text.size())
                                                   : std::ranges::find_if(line.text, [](QChar c) {
                                                         return c.isSpace();
                                                     }) - line.text.begin();
    Row row{line.text.first(nameEnd).trimmed().toString(), line.number, {}};
    appendSymbols(line.text.sliced(nameEnd), row);
    return row;
}

std::vector<Row> phylipRows(std::span<const Line> lines, std::size_t taxa, std::size_t characters,
                            const PhylipLayout& layout) {
    std::vector<Row> rows;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (layout.isInterleaved ? index < taxa
                                 : rows.empty() || rows.back().cells.size() >= characters) {
            rows.push_back(startRow(lines[index], layout));
        } else {
            appendSymbols(lines[index].text,
                          layout.isInterleaved ? rows[index % taxa] : rows.back());
        }
    }
    return rows;
}

QRegularExpressionMatch phylipCounts(const QString& text) {
    return QRegularExpression(QStringLiteral(R"(\A\s*([1-9]\d*)[ \t]+([1-9]\d*)[ \tA-Za-z]*\n)"))
        .match(text);
}

} // namespace

bool isFasta(const QString& text) {
    return text.contains(QRegularExpression(QStringLiteral(R"(\A(\s*;[^\n]*\n)*\s*>)")));
}

MatrixText readFastaMatrix(const QString& text, const QString& path) {
    std::vector<Row> rows;
    for (const auto& [number, line] : filledLines(text)) {
        if (line.startsWith(u'>')) {
            rows.push_back({line.sliced(1).trimmed().toString(), number, {}});
        } else if (!line.startsWith(u';')) {
            appendSymbols(line, rows.back());
        }
    }
    for (Row& row : rows) {
        if (row.cells.size() != rows.front().cells.size()) {
            throw FileError(aboutLine(
                path, row.line,
                Input::tr("The sequences are not aligned: %1 has %2 sites, but %3 has %4.")
                    .arg(row.taxon, QString::number(row.cells.size()), rows.front().taxon,
                         QString::number(rows.front().cells.size()))));
        }
        std::ranges::replace_if(
            row.cells, [](MatrixText::Cell cell) { return cell == '.' || cell == '~'; },
            MatrixText::unknown);
    }
    return matrixOf(std::move(rows));
}

bool isPhylip(const QString& text) {
    return phylipCounts(text).hasMatch();
}

MatrixText readPhylipMatrix(const QString& text, const QString& path) {
    const QRegularExpressionMatch counts = phylipCounts(text);
    const std::size_t taxa = std::max(counts.captured(1).toUInt(), 1U);
    const std::size_t characters = counts.captured(2).toUInt();
    const std::vector<Line> lines = filledLines(text);
    const auto isWhole = [=](const Row& row) { return row.cells.size() == characters; };
    std::optional<Row> firstFault;
    for (const PhylipLayout layout :
         {PhylipLayout{true, false}, {false, false}, {true, true}, {false, true}}) {
        std::vector<Row> rows = phylipRows(std::span(lines).subspan(1), taxa, characters, layout);
        const auto fault = std::ranges::find_if_not(rows, isWhole);
        if (rows.size() == taxa && fault == rows.end()) {
            for (Row& row : rows) { // A dot repeats the first row.
                std::ranges::transform(row.cells, rows.front().cells, row.cells.begin(),
                                       [](MatrixText::Cell own, MatrixText::Cell first) {
                                           return own == '.' ? first : own;
                                       });
            }
            return matrixOf(std::move(rows));
        }
        if (!firstFault && fault != rows.end()) {
            firstFault = *fault;
        }
    }
    const QString message =
        Input::tr(
            "The file does not have the %1 taxa of %2 characters that its first line declares.")
            .arg(counts.captured(1), counts.captured(2));
    throw FileError(firstFault ? aboutLine(path, firstFault->line, message)
                               : aboutFile(path, message));
}

} // namespace cladewise
