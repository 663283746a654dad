#pragma once

#include <QFileInfo>
#include <QString>
#include <QTest>

namespace cladewise::test {

/// A path inside the repository.
QString sourcePath(const QString& relative);

/// A path inside `../shared`, which holds data that may not be distributed with the project.
QString sharedPath(const QString& relative);

} // namespace cladewise::test

#define SKIP_WITHOUT_SHARED_DATA()                                                                 \
    if (!QFileInfo::exists(cladewise::test::sharedPath("data")))                                   \
    QSKIP("The reference data in ../shared is absent.")
