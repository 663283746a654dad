#include "core/formats/input_limits.h"
#include "core/formats/input_text.h"
#include "core/formats/matrix_dialects.h"

#include <QRegularExpression>

namespace cladewise {
namespace {

QRegularExpressionMatch find(QStringView pattern, const QString& text) {
    return QRegularExpression(pattern.toString(), QRegularExpression::CaseInsensitiveOption)
        .match(text);
}

/// Blocks that begin with "&[dna]" may differ in type; `nstates` gives that of all.
QString dataTypeOf(const QString& text) {
    if (find(uR"((nstates\s+|&\s*\[\s*)prot)", text).hasMatch()) {
        return QStringLiteral("protein");
    }
    return find(uR"((nstates\s+|&\s*\[\s*)dna)", text).hasMatch() ? QStringLiteral("mixed")
                                                                  : QStringLiteral("standard");
}

MatrixText readRows(const std::string& rows, const QString& path,
                    const BlockDescription& description) {
    TreeScanner scanner(rows, path);
    MatrixText matrix({maxMatrixCharacters, maxMatrixCells});
    matrix.readBlock(scanner, description);
    return matrix;
}

} // namespace

bool isTnt(const QString& text) {
    return find(uR"((^|[;\n])\s*xread\b)", text).hasMatch();
}

MatrixText readTntMatrix(const QString& text, const QString& path) {
    // A title may hold apostrophes.
    const QRegularExpressionMatch head =
        find(uR"(\bxread\s*(?:'[\s\S]*?'\s*)?(\d+)\s+(\d+)\s)", text);
    if (!head.hasMatch()) {
        throw FileError(aboutFile(
            path, Input::tr("“xread” must be followed by the numbers of characters and of taxa.")));
    }
    if (find(uR"(&\s*\[\s*(cont|landmark))", text).hasMatch()) {
        throw FileError(aboutFile(
            path,
            Input::tr(
                "Only discrete characters can be used, but this matrix has continuous ones.")));
    }
    // As the rows of a NEXUS matrix, on the same lines.
    QString rows = QString(text.first(head.capturedEnd()).count(u'\n'), u'\n') +
                   text.sliced(head.capturedEnd());
    rows.remove(QRegularExpression(QStringLiteral(R"((?m)^[ \t]*&[ \t]*(\[[^\]\n]*\])?|@\S*)")));
    const std::string bytes = rows.replace(u'[', u'{').replace(u']', u'}').toStdString();

    BlockDescription description{{{QStringLiteral("nchar"), head.captured(1)},
                                  {QStringLiteral("ntax"), head.captured(2)},
                                  {QStringLiteral("datatype"), dataTypeOf(text)},
                                  {QStringLiteral("interleave"), QStringLiteral("yes")}}};
    try {
        return readRows(bytes, path, description);
    } catch (const FileError& ofInterleaved) {
        try { // A row may also run on over several lines.
            description.settings.erase(QStringLiteral("interleave"));
            return readRows(bytes, path, description);
        } catch (const FileError&) {
            throw ofInterleaved;
        }
    }
}

} // namespace cladewise
