#pragma once

#include "core/formats/matrix_text.h"

#include <functional>

namespace cladewise {

/// Reads the matrices of the DATA and CHARACTERS blocks that `isWanted` accepts. `path` is for
/// messages. Throws FileError.
MatrixText readNexusMatrices(const QString& text, const QString& path, MatrixText::Limits limits,
                             const std::function<bool(const BlockDescription&)>& isWanted);

} // namespace cladewise
