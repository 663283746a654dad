#pragma once

#include "core/formats/file_error.h"

#include <QJsonObject>

// A project file is one JSON object. Its first line gives the format and a checksum of the rest.
namespace cladewise {

/// Raise it in any release that adds a field or a word, so that older ones say why they refuse.
inline constexpr int projectFormat = 2;
/// Room for the largest tree and table that can be opened, in base64.
inline constexpr qint64 maxProjectBytes = 2'000'000'000;
inline constexpr QStringView projectSuffix = u"cladewise";

bool hasProjectSuffix(const QString& path);
/// By its suffix, or else by its first bytes.
bool looksLikeProject(const QString& path);

/// `path` is for messages. All three throw FileError.
QByteArray sealed(const QJsonObject& contents, const QString& path);
QJsonObject unsealed(const QByteArray& bytes, const QString& path);
QByteArray readProjectBytes(const QString& path);

FileError damagedProject(const QString& path, const QString& cause);

} // namespace cladewise
