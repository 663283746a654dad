#pragma once

#include "core/formats/tree_scanner.h"

#include <QHash>
#include <QStringList>

#include <cstdint>
#include <map>
#include <vector>

namespace cladewise {

/// What a file says of a block of characters, in the terms of NEXUS.
struct BlockDescription {
    std::map<QString, QString> settings; ///< Of DIMENSIONS and FORMAT, by names in lower case.
    std::map<qsizetype, QString> characterNames{}; ///< By number, from 1.
    std::map<qsizetype, QStringList> stateNames{};

    QString setting(QStringView name) const;
    bool isOn(QStringView name) const;
    bool isOfType(QStringView type) const { return setting(u"datatype").toLower() == type; }
    std::size_t characterCount() const { return setting(u"nchar").toUInt(); }
};

/// The cells of a file's matrices as they are written, with a row for each taxon.
class MatrixText {
public:
    /// A one-byte symbol is its own code. Longer words and sets get the codes after those.
    using Cell = std::uint32_t;
    static constexpr Cell absent = 0; ///< The block has no row for the taxon.
    static constexpr Cell unknown = '?';

    struct Row {
        QString taxon;
        qsizetype line;
        std::vector<Cell> cells; ///< Of every block in turn. Those absent at the end are left off.

        Cell cell(std::size_t column) const {
            return column < cells.size() ? cells[column] : absent;
        }
    };

    struct Limits {
        qint64 columns;
        qint64 cells;
    };

    explicit MatrixText(Limits limits) : limits_(limits) {}

    /// Reads rows up to a semicolon. Throws FileError.
    void readBlock(TreeScanner& scanner, const BlockDescription& description);
    /// A whole matrix whose cells are all symbols.
    void setOnlyBlock(BlockDescription description, std::vector<Row> rows);

    const std::vector<BlockDescription>& blocks() const { return blocks_; }
    const std::vector<Row>& rows() const { return rows_; }
    /// One state, or those of a polymorphism.
    QStringList statesOf(Cell cell) const;

private:
    class BlockReader;

    Cell cellOf(const QStringList& states);

    Limits limits_;
    std::vector<BlockDescription> blocks_;
    std::size_t columnCount_ = 0;
    std::vector<Row> rows_;
    QHash<QString, std::size_t> rowOfTaxon_;
    std::vector<QStringList> longCells_;
    QHash<QStringList, Cell> codes_;
};

} // namespace cladewise
