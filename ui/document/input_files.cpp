#include "ui/document/input_files.h"

#include "core/analysis/preparation/clade_table.h"
#include "core/analysis/preparation/classification.h"
#include "core/analysis/study_files.h"
#include "core/formats/input_limits.h"
#include "core/formats/input_text.h"
#include "core/formats/matrix_file.h"
#include "core/formats/tree_sample.h"
#include "ui/document/node_edits.h"

#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QRegularExpression>

#include <utility>

namespace cladewise {
namespace {

using StudyEdit = std::function<void(Study&)>;
using ProjectEdit = std::function<void(Project&)>;

bool startsAs(const QByteArray& bytes, QStringView start) {
    constexpr qsizetype headSize = 1024;
    return textOf(bytes.left(headSize)).trimmed().startsWith(start, Qt::CaseInsensitive);
}

bool looksLikeTree(const QByteArray& bytes, const QString& path) {
    const QString name = QFileInfo(path).fileName();
    if (QDir::match(QStringLiteral("*.csv *.tsv"), name)) {
        return false;
    }
    return QDir::match(InputFiles::treePatterns(), name) || startsAs(bytes, u"(") ||
           startsAs(bytes, u"[");
}

FileRole likelyRole(const TableFile& table) {
    if (looksLikeCladeTable(table)) {
        return FileRole::Clades;
    }
    return looksLikeClassification(table) ? FileRole::Classification : FileRole::States;
}

void setTable(Study& study, FileRole role, std::shared_ptr<const TableFile> table) {
    if (role == FileRole::States) {
        setStates(study, std::move(table));
    } else if (role == FileRole::Clades) {
        study.clades = std::move(table);
        if (!study.clades) {
            study.otherClades.clear();
        }
    } else if (role == FileRole::OtherClades) {
        if (table) {
            study.otherClades.push_back(std::move(table));
        } else {
            study.otherClades.clear();
        }
    } else {
        setClassification(study, std::move(table));
    }
}

/// NEXUS can hold a tree, a trait or both. Beside a tree, its trait replaces no other.
StudyEdit readNexus(const QByteArray& bytes, const QString& path) {
    std::shared_ptr<const TableFile> table;
    try {
        table = bytes.size() <= maxTableFileBytes ? tableFromBytes(bytes, path) : nullptr;
    } catch (const FileError&) {
        if (!textOf(bytes).contains(QRegularExpression(QStringLiteral("(?i)begin\\s+trees")))) {
            throw;
        }
    }
    try {
        return [tree = treeFromBytes(bytes, path), table](Study& study) {
            setTree(study, tree);
            if (table && !study.states) {
                setStates(study, table);
            }
        };
    } catch (const FileError&) {
        if (!table) {
            throw;
        }
        return [table](Study& study) { setStates(study, table); };
    }
}

StudyEdit readStudyFile(const QByteArray& bytes, const QString& path,
                        std::optional<FileRole> role) {
    if (!role && startsAs(bytes, u"#nexus")) {
        return readNexus(bytes, path);
    }
    if (role ? role == FileRole::Tree : looksLikeTree(bytes, path)) {
        return [tree = treeFromBytes(bytes, path)](Study& study) { setTree(study, tree); };
    }
    const std::shared_ptr<const TableFile> table = tableFromBytes(bytes, path);
    return [table, role = role.value_or(likelyRole(*table))](Study& study) {
        setTable(study, role, table);
    };
}

ProjectEdit readFile(const QByteArray& bytes, const QString& path, std::optional<FileRole> role) {
    if (role == FileRole::TreeSample) {
        return [trees = sampleFromBytes(bytes, path)](Project& project) {
            project.support.request.trees = trees;
        };
    }
    static const QRegularExpression molecular(QStringLiteral(
        R"((?is)\A\s*#nexus(?!.*begin\s+trees).*datatype\s*=\s*(dna|rna|nucleotide|protein|mixed))"));
    if (role ? role == FileRole::Matrix
             : looksLikeMatrix(bytes) ||
                   (startsAs(bytes, u"#nexus") && textOf(bytes).contains(molecular))) {
        return [matrix = matrixFromBytes(bytes, path)](Project& project) {
            project.support.request.matrix = matrix;
        };
    }
    return [edit = readStudyFile(bytes, path, role)](Project& project) { edit(project.study); };
}

template <typename File>
QStringList pathOf(const std::shared_ptr<const File>& file) {
    return file ? QStringList{file->path} : QStringList();
}

} // namespace

InputFiles::InputFiles(Document& document) : document_(document) {
    connect(&reader_, &Worker::failed, this, &InputFiles::failed);
}

void InputFiles::open(const QString& path, std::optional<FileRole> role) {
    const bool mayBeTrees = !role || role == FileRole::Tree || role == FileRole::TreeSample;
    const qint64 mostBytes = mayBeTrees ? maxTreeFileBytes : maxTableFileBytes;
    load(tr("Open %1").arg(QFileInfo(path).fileName()),
         [=] { return readFile(readBytes(path, mostBytes), path, role); });
}

void InputFiles::openForSupport(const QString& path) {
    load(tr("Open %1").arg(QFileInfo(path).fileName()), [path] {
        static const QRegularExpression characters(
            QStringLiteral(R"((?i)begin\s+(data|characters)\b)"));
        const QByteArray bytes = readBytes(path, maxTreeFileBytes);
        const bool hasMatrix = looksLikeMatrix(bytes) || textOf(bytes).contains(characters);
        return readFile(bytes, path, hasMatrix ? FileRole::Matrix : FileRole::TreeSample);
    });
}

void InputFiles::paste(std::optional<FileRole> role) {
    const QString text = QGuiApplication::clipboard()->text();
    if (!text.trimmed().contains(u'\n') && !text.trimmed().startsWith(u'(')) {
        emit failed(tr("The clipboard holds no table. In your spreadsheet, select the names and "
                       "their values, and copy them."));
        return;
    }
    load(tr("Paste"), [text, role] { return readFile(text.toUtf8(), tr("Pasted text"), role); });
}

void InputFiles::load(const QString& name, const std::function<ProjectEdit()>& read) {
    emit opening();
    reader_.run([this, name, read]() -> Worker::Sequel {
        return [this, name, edit = read()] {
            const SupportRequest before = document_.project().support.request;
            change(name, edit);
            emit opened(document_.project().support.request != before);
        };
    });
}

void InputFiles::remove(FileRole role) {
    change(tr("Remove %1").arg(names(role)), [role](Project& project) {
        if (role == FileRole::Tree) {
            setTree(project.study, nullptr);
        } else if (role == FileRole::Matrix) {
            project.support.request.matrix.reset();
        } else if (role == FileRole::TreeSample) {
            project.support.request.trees.reset();
        } else {
            setTable(project.study, role, nullptr);
        }
    });
}

void InputFiles::change(const QString& name, const std::function<void(Project&)>& edit) {
    const std::size_t editsBefore = manualEditCount(document_.study());
    document_.change(name, edit);
    if (manualEditCount(document_.study()) < editsBefore) {
        emit editsSetAside(static_cast<int>(editsBefore));
    }
}

QStringList InputFiles::paths(FileRole role) const {
    const Study& study = document_.study();
    const SupportRequest& support = document_.project().support.request;
    QStringList others;
    for (const auto& table : study.otherClades) {
        others << table->path;
    }
    const std::array byRole{
        pathOf(study.tree),           pathOf(study.states),   pathOf(study.clades), others,
        pathOf(study.classification), pathOf(support.matrix), pathOf(support.trees)};
    return byRole.at(static_cast<std::size_t>(role));
}

QString InputFiles::names(FileRole role) const {
    QStringList found;
    for (const QString& file : paths(role)) {
        found << QFileInfo(file).fileName();
    }
    return found.join(u", ");
}

QStringList InputFiles::treePatterns() {
    return QStringLiteral(
               "*.nwk *.newick *.nex *.nexus *.nxs *.tre *.tree *.trees *.t *.treefile *.phy")
        .split(u' ');
}

QStringList InputFiles::matrixPatterns() {
    return QStringLiteral(
               "*.nex *.nexus *.nxs *.tnt *.ss *.fasta *.fas *.fa *.fna *.aln *.phy *.phylip")
        .split(u' ');
}

QString InputFiles::roleName(FileRole role) {
    const std::array names{tr("Tree"),           tr("Trait table"),
                           tr("Clade table"),    tr("Alternative clade tables"),
                           tr("Classification"), tr("Character matrix"),
                           tr("Sample of trees")};
    return names.at(static_cast<std::size_t>(role));
}

} // namespace cladewise
