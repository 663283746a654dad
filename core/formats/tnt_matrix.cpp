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

/// `words` follow `nstates`, or stand in "&[dna]".
BlockDescription blockOf(const QString& characterCount, const QString& words) {
    const QString type = find(u"prot", words).hasMatch()  ? QStringLiteral("protein")
                         : find(u"dna", words).hasMatch() ? QStringLiteral("dna")
                                                          : QStringLiteral("standard");
    return {{{QStringLiteral("nchar"), characterCount}, {QStringLiteral("datatype"), type}}};
}

MatrixText readBlocks(const QString& rows, const QString& path,
                      const std::vector<BlockDescription>& blocks) {
    const std::string bytes = rows.toStdString();
    TreeScanner scanner(bytes, path);
    MatrixText matrix({maxMatrixCharacters, maxMatrixCells});
    for (const BlockDescription& block : blocks) {
        scanner.accept(';');
        matrix.readBlock(scanner, block);
    }
    return matrix;
}

/// Each section begins with "&", has one line for each taxon, and may lack some taxa.
MatrixText readSections(QString rows, const QString& path, const QString& usualType,
                        qsizetype characterCount) {
    static const QRegularExpression start(
        QStringLiteral(R"((?m)^[ \t]*&[ \t]*(\{[^}\n]*\})?(?=\s*\S+([^\n;]*)))"));
    static const QRegularExpression cell(QStringLiteral(R"(\{[^}]*\}|\S)"));
    std::vector<BlockDescription> blocks;
    for (const QRegularExpressionMatch& section : start.globalMatch(rows.section(u';', 0, 0))) {
        const qsizetype width = section.captured(2).replace(cell, QStringLiteral("x")).count(u'x');
        blocks.push_back(blockOf(QString::number(width),
                                 section.hasCaptured(1) ? section.captured(1) : usualType));
        characterCount -= width;
    }
    if (characterCount != 0) {
        throw FileError(aboutFile(path, Input::tr("The blocks of the matrix do not add up to the "
                                                  "number of characters after “xread”.")));
    }
    return readBlocks(rows.replace(start, QStringLiteral(";")), path, blocks);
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
    rows.remove(QRegularExpression(QStringLiteral(R"(@\S*)")))
        .replace(u'[', u'{')
        .replace(u']', u'}');
    const QString type = find(uR"(\bnstates\s+\w+)", text).captured();
    if (find(uR"(\A\s*&)", rows).hasMatch()) {
        return readSections(rows, path, type, head.captured(1).toLongLong());
    }
    BlockDescription block = blockOf(head.captured(1), type);
    block.settings[QStringLiteral("ntax")] = head.captured(2);
    BlockDescription interleaved = block;
    interleaved.settings[QStringLiteral("interleave")] = QStringLiteral("yes");
    try {
        return readBlocks(rows, path, {interleaved});
    } catch (const FileError& ofInterleaved) {
        try { // A row may also run on over several lines.
            return readBlocks(rows, path, {block});
        } catch (const FileError&) {
            throw ofInterleaved;
        }
    }
}

} // namespace cladewise
