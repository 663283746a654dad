#include "core/formats/matrix_text.h"

#include "core/formats/input_text.h"
#include "core/formats/names.h"

#include <optional>
#include <utility>

namespace cladewise {
namespace {

constexpr MatrixText::Cell symbolCount = 256;

} // namespace

QString BlockDescription::setting(QStringView name) const {
    const auto found = settings.find(name.toString());
    return found == settings.end() ? QString() : found->second;
}

bool BlockDescription::isOn(QStringView name) const {
    return !setting(name).isEmpty() && setting(name).toLower() != u"no";
}

class MatrixText::BlockReader {
public:
    BlockReader(MatrixText& matrix, TreeScanner& scanner, const BlockDescription& description)
        : matrix_(matrix), scanner_(scanner), description_(description),
          first_(matrix.columnCount_), end_(first_ + description.characterCount()),
          isInterleaved_(description.isOn(u"interleave")),
          hasWords_(description.isOfType(u"continuous") || description.isOn(u"tokens")),
          missing_(cellOfSetting(u"missing")), gap_(cellOfSetting(u"gap")),
          match_(cellOfSetting(u"matchchar")) {}

    void read() {
        requireReadable();
        std::optional<std::size_t> firstRow;
        while (!scanner_.nextIs(';')) {
            const std::size_t row = readTaxon();
            firstRow = firstRow.value_or(row);
            readRow(matrix_.rows_[row], matrix_.rows_[*firstRow]);
        }
        for (const Row& row : matrix_.rows_) {
            if (row.cells.size() > first_ && row.cells.size() < end_) {
                failAtLength(row);
            }
        }
    }

private:
    Cell cellOfSetting(QStringView name) { return matrix_.cellOf({description_.setting(name)}); }

    void requireReadable() const {
        if (description_.isOn(u"transpose") || description_.isOn(u"nolabels") ||
            description_.setting(u"labels").toLower() == u"no") {
            scanner_.fail(
                Input::tr("Each row of the matrix must be a taxon, and start with its name."));
        }
        if (end_ == first_) {
            scanner_.fail(Input::tr(
                "The matrix needs its number of characters, as in “dimensions nchar=3;”."));
        }
        if (std::cmp_greater(end_, matrix_.limits_.columns)) {
            scanner_.fail(pastLimit(Input::tr("columns"), matrix_.limits_.columns));
        }
        requireRoom();
    }

    void requireRoom() const {
        if (std::cmp_greater(matrix_.rows_.size() * end_, matrix_.limits_.cells)) {
            scanner_.fail(pastLimit(Input::tr("cells"), matrix_.limits_.cells));
        }
    }

    /// The taxon's row, filled up to this block.
    std::size_t readTaxon() {
        const qsizetype line = scanner_.line();
        const QString name = QString::fromStdString(scanner_.word());
        if (name.isEmpty()) {
            failUnlessCutOff(
                QCoreApplication::translate("Input", "A taxon's name should be here."));
        }
        std::vector<Row>& rows = matrix_.rows_;
        const std::size_t row = matrix_.rowOfTaxon_.value(spacedName(name), rows.size());
        if (row == rows.size()) {
            matrix_.rowOfTaxon_.insert(spacedName(name), row);
            rows.push_back({name, line, {}});
            requireRoom();
        }
        rows[row].cells.resize(std::max(first_, rows[row].cells.size()));
        return row;
    }

    void readRow(Row& row, const Row& firstRow) {
        if (row.cells.size() == end_) {
            scanner_.fail(Input::tr("The matrix has two rows for %1.").arg(row.taxon));
        }
        while (row.cells.size() < end_) {
            if (isInterleaved_ && scanner_.atLineEnd()) {
                return;
            }
            if (scanner_.atEnd() || scanner_.nextIs(';')) {
                failAtLength(row);
            }
            const Cell cell = readCell();
            row.cells.push_back(cell == match_                     ? firstRow.cell(row.cells.size())
                                : cell == missing_ || cell == gap_ ? unknown
                                                                   : cell);
        }
        if (!scanner_.atLineEnd() && !scanner_.nextIs(';') && !scanner_.followsBlank()) {
            failAtLength(row);
        }
    }

    Cell readCell() {
        if (hasWords_ && scanner_.accept('(')) {
            return readWordSet();
        }
        for (const auto& [open, close] : {std::pair('(', ')'), std::pair('{', '}')}) {
            if (scanner_.accept(open)) {
                return readSymbolSet(close);
            }
        }
        if (const std::string word = hasWords_ ? scanner_.word() : ""; !word.empty()) {
            return matrix_.cellOf({QString::fromStdString(word)});
        }
        if (scanner_.atEnd()) {
            failUnlessCutOff({});
        }
        return static_cast<unsigned char>(scanner_.symbol());
    }

    Cell readWordSet() {
        QStringList members;
        while (!scanner_.accept(')')) {
            if (const std::string word = scanner_.word(); !word.empty()) {
                members << QString::fromStdString(word);
            } else if (!scanner_.accept(',')) {
                failUnlessCutOff(Input::tr("A bracket in the matrix is never closed."));
            }
        }
        return matrix_.cellOf(members);
    }

    Cell readSymbolSet(char close) {
        QStringList members;
        while (!scanner_.accept(close)) {
            if (scanner_.atEnd() || scanner_.nextIs(';')) {
                failUnlessCutOff(Input::tr("A bracket in the matrix is never closed."));
            }
            if (const char symbol = scanner_.symbol();
                symbol != ',' && symbol != '/' && symbol != '&') {
                members << QChar::fromLatin1(symbol);
            }
        }
        return matrix_.cellOf(members);
    }

    [[noreturn]] void failAtLength(const Row& row) {
        failUnlessCutOff(
            Input::tr("The row of %1 does not have the %2 characters that the block declares.")
                .arg(row.taxon, description_.setting(u"nchar")));
    }

    [[noreturn]] void failUnlessCutOff(const QString& message) {
        scanner_.fail(scanner_.atEnd()
                          ? Input::tr("The file ends inside the matrix. It may have been cut off.")
                          : message);
    }

    MatrixText& matrix_;
    TreeScanner& scanner_;
    const BlockDescription& description_;
    std::size_t first_;
    std::size_t end_;
    bool isInterleaved_;
    bool hasWords_;
    Cell missing_;
    Cell gap_;
    Cell match_;
};

void MatrixText::readBlock(TreeScanner& scanner, const BlockDescription& description) {
    BlockReader(*this, scanner, description).read();
    blocks_.push_back(description);
    columnCount_ += description.characterCount();
}

void MatrixText::setOnlyBlock(BlockDescription description, std::vector<Row> rows) {
    columnCount_ = rows.front().cells.size();
    description.settings[QStringLiteral("nchar")] = QString::number(columnCount_);
    blocks_ = {std::move(description)};
    rows_ = std::move(rows);
}

MatrixText::Cell MatrixText::cellOf(const QStringList& states) {
    if (states.isEmpty()) {
        return unknown;
    }
    if (states.size() == 1 && states.front().size() == 1 &&
        states.front()[0].unicode() < symbolCount) {
        return states.front()[0].unicode();
    }
    if (!codes_.contains(states)) {
        codes_.insert(states, symbolCount + static_cast<Cell>(longCells_.size()));
        longCells_.push_back(states);
    }
    return codes_.value(states);
}

QStringList MatrixText::statesOf(Cell cell) const {
    if (cell >= symbolCount) {
        return longCells_[cell - symbolCount];
    }
    return {cell == absent ? QString() : QString(QChar(cell))};
}

} // namespace cladewise
