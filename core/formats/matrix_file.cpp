#include "core/formats/matrix_file.h"

#include "core/formats/input_limits.h"
#include "core/formats/input_text.h"
#include "core/formats/matrix_dialects.h"
#include "core/formats/names.h"
#include "core/formats/nexus.h"
#include "core/formats/nexus_matrix.h"
#include "core/formats/state_alphabet.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace cladewise {
namespace {

bool mentions(const QString& text, QStringView pattern) {
    return text.contains(
        QRegularExpression(pattern.toString(), QRegularExpression::CaseInsensitiveOption));
}

MatrixText readText(const QString& text, const QString& path) {
    if (isFasta(text)) {
        return readFastaMatrix(text, path);
    }
    if (isPhylip(text)) {
        return readPhylipMatrix(text, path);
    }
    if (isTnt(text) && !mentions(text, uR"(\A\s*#nexus)")) {
        return readTntMatrix(text, path);
    }
    if (const std::string bytes = text.toStdString(); !isNexus({bytes, path})) {
        throw FileError(aboutFile(
            path, Input::tr("This is not a character matrix in NEXUS, TNT, FASTA or PHYLIP.")));
    }
    return readNexusMatrices(
        text, path, {maxMatrixCharacters, maxMatrixCells},
        [](const BlockDescription& block) { return !block.isOfType(u"continuous"); });
}

/// In the commands of NEXUS, PAUP*, MrBayes and TNT.
QStringList unusedDeclarations(const QString& text) {
    const auto declares = [&](QStringView pattern) {
        return mentions(text, QStringLiteral(R"(;\s*(\[[^\]]*\]\s*)*(%1))").arg(pattern));
    };
    QStringList notes;
    if (declares(
            uR"((typeset|ctype|options)\b[^;]*\b(ord|ordered|irrev|dollo)\b|usertype\b|cc\w*\b[^;]*[+(]|costs\b|smatrix\b)")) {
        notes << Input::tr("The file declares ordered characters or costs of change. They are not "
                           "used: every character counts as unordered.");
    }
    if (declares(
            uR"((wtset|weights|wts)\b[^;]*[=,\s](?!1(\.0*)?\s*:)[\d.]+\s*:|wtset\b[^;]*\bvector\b|cc\w*\b[^;]*/\s*(?!1\b)\d|piwe\s*=)")) {
        notes << Input::tr(
            "The file declares weights. They are not used: every character counts once.");
    }
    if (declares(
            uR"(exset\b[^;=]*=\s*\w|(exclude|eliminate|delete)\s+\w|cc\w*\b[^;]*\]|taxcode\s*-)")) {
        notes << Input::tr(
            "The file excludes some characters or taxa. That is not heeded: all of them are used.");
    }
    if (mentions(text, uR"(datatype\s*=\s*continuous)")) {
        notes << Input::tr("The file's continuous characters are not used.");
    }
    return notes;
}

void requireUsable(const MatrixText& text, const QString& path) {
    const auto refuse = [&](const QString& message) { throw FileError(aboutFile(path, message)); };
    if (text.rows().empty() || text.rows().front().cells.empty()) {
        refuse(Input::tr("The file has no matrix of discrete characters."));
    }
    if (text.rows().size() < 4) {
        refuse(Input::tr("The matrix needs at least four taxa, since fewer have only one tree."));
    }
    if (std::ssize(text.rows()) > maxSupportTaxa) {
        refuse(pastLimit(Input::tr("taxa"), maxSupportTaxa));
    }
    if (std::ssize(text.rows().front().cells) > maxMatrixCharacters) {
        refuse(pastLimit(Input::tr("columns"), maxMatrixCharacters));
    }
    if (std::ssize(text.rows()) * std::ssize(text.rows().front().cells) > maxMatrixCells) {
        refuse(pastLimit(Input::tr("cells"), maxMatrixCells));
    }
    QSet<QString> seen;
    for (const MatrixText::Row& row : text.rows()) {
        const QString name = spacedName(row.taxon);
        if (name.isEmpty() || seen.contains(name)) {
            throw FileError(aboutLine(
                path, row.line,
                name.isEmpty() ? Input::tr("A taxon's name should be here.")
                               : Input::tr("The matrix has two rows for %1.").arg(row.taxon)));
        }
        seen << name;
    }
}

} // namespace

bool looksLikeMatrix(const QByteArray& bytes) {
    constexpr qsizetype headSize = 4096;
    const QString head = textOf(bytes.left(headSize));
    // PAML puts such a line of counts before a tree.
    return isFasta(head) || isTnt(head) || (isPhylip(head) && !head.contains(u'('));
}

std::shared_ptr<const MatrixFile> matrixFromBytes(const QByteArray& bytes, const QString& path) {
    requireSizeWithin(path, bytes.size(), maxMatrixFileBytes);
    const QString source = textOf(bytes);
    const MatrixText text = readText(source, path);
    requireUsable(text, path);

    MatrixFile file{.path = path, .notes = unusedDeclarations(source), .bytes = bytes};
    for (const MatrixText::Row& row : text.rows()) {
        file.matrix.taxa.push_back(row.taxon.toStdString());
    }
    for (const BlockDescription& block : text.blocks()) {
        StateAlphabet alphabet(text, block, file.matrix.characters.size(), path);
        for (std::size_t count = 0; count < block.characterCount(); ++count) {
            file.matrix.characters.push_back(alphabet.character(file.matrix.characters.size()));
        }
    }
    if (const std::size_t declared = text.blocks().front().setting(u"ntax").toUInt();
        text.blocks().size() == 1 && declared > 0 && declared != text.rows().size()) {
        file.notes << Input::tr("The file declares %1 taxa, but has rows for %2.")
                          .arg(declared)
                          .arg(text.rows().size());
    }
    if (text.blocks().size() > 1 && !isTnt(source)) {
        QStringList sizes;
        std::ranges::transform(
            text.blocks(), std::back_inserter(sizes),
            [](const BlockDescription& block) { return block.setting(u"nchar"); });
        file.notes << Input::tr("The file has several matrices, of %1 characters, which are all "
                                "used together. If one repeats another, remove it.")
                          .arg(sizes.join(u" + "));
    }
    for (QString& note : file.notes) {
        note = aboutFile(path, note);
    }
    return std::make_shared<const MatrixFile>(std::move(file));
}

std::shared_ptr<const MatrixFile> loadMatrix(const QString& path) {
    return matrixFromBytes(readBytes(path, maxMatrixFileBytes), path);
}

} // namespace cladewise
