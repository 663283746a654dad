#pragma once

#include "core/data/character_matrix.h"
#include "core/formats/matrix_text.h"

namespace cladewise {

/// Turns the cells of one block into sets of states.
class StateAlphabet {
public:
    /// The arguments must outlive this. `path` is for messages.
    StateAlphabet(const MatrixText& matrix, const BlockDescription& block, std::size_t firstColumn,
                  const QString& path);

    /// `column` counts through all the blocks. Throws FileError.
    std::vector<StateMask> character(std::size_t column);

private:
    /// The states that a symbol stands for, where it is not simply one. None means "missing".
    using Codes = std::map<QString, QString>;

    bool isMissing(const QString& symbol) const;
    const Codes& codesFor(std::size_t column) const;
    const std::vector<QString>& statesOf(const MatrixText::Row& row, std::size_t column,
                                         const Codes& codes);

    const MatrixText& matrix_;
    const BlockDescription& block_;
    std::size_t firstColumn_;
    const QString& path_;
    Codes equates_;
    std::map<std::pair<const Codes*, MatrixText::Cell>, std::vector<QString>> known_;
};

} // namespace cladewise
