#pragma once

#include <QtGlobal>

// The manual states these. Each is far above real use, and keeps a wrong file from filling memory.
namespace cladewise {

inline constexpr qint64 maxTreeFileBytes = 1'000'000'000;
inline constexpr qint64 maxTips = 2'000'000;
inline constexpr qint64 maxTrees = 100'000;

inline constexpr qint64 maxTableFileBytes = 200'000'000;
inline constexpr qint64 maxTableRows = 3'000'000;
inline constexpr qint64 maxTableColumns = 20'000;
inline constexpr qint64 maxTableCells = 20'000'000;

inline constexpr qint64 maxMatrixFileBytes = 100'000'000;
inline constexpr qint64 maxMatrixCharacters = 2'000'000;
inline constexpr qint64 maxMatrixCells = 50'000'000;
inline constexpr qint64 maxSupportTaxa = 5'000;

} // namespace cladewise
