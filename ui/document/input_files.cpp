#include "ui/document/input_files.h"

#include "core/analysis/preparation/clade_table.h"
#include "core/analysis/preparation/classification.h"
#include "ui/document/node_edits.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <utility>

namespace cladewise {
namespace {

constexpr QStringView exampleTree = u":/examples/liolaemidae.nwk";
constexpr QStringView exampleStates = u":/examples/liolaemidae.csv";

bool looksLikeTree(const QString& path) {
    if (QDir::match(InputFiles::treePatterns(), QFileInfo(path).fileName())) {
        return true;
    }
    QFile file(path);
    const QString start =
        file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(256)).trimmed() : QString();
    return start.startsWith(u'(') || start.startsWith(u'[') ||
           start.startsWith(u"#nexus", Qt::CaseInsensitive);
}

FileRole likelyRole(const TableFile& table) {
    if (looksLikeCladeTable(table)) {
        return FileRole::Clades;
    }
    return looksLikeClassification(table) ? FileRole::Classification : FileRole::States;
}

/// Edits name the nodes of one tree, so they cannot outlive it.
void setTree(Study& study, std::shared_ptr<const TreeFile> tree) {
    study.tree = std::move(tree);
    study.edits.clear();
    study.collapsedNodes.clear();
    study.collapsePolytomies = false;
    study.widenGroups = false;
}

/// Choices made for one table would be misread as choices for the next.
void setTable(Study& study, FileRole role, std::shared_ptr<const TableFile> table) {
    if (role == FileRole::States) {
        study.states = std::move(table);
        study.coding = {};
        study.statesAreChecklist = false;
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
        study.classification = std::move(table);
        study.rank.clear();
        study.widenGroups = false;
    }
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
    const QString name = tr("Open %1").arg(QFileInfo(path).fileName());
    emit opening();
    reader_.run([this, path, role, name]() -> Worker::Sequel {
        std::function<void(Project&)> edit;
        if (role ? role == FileRole::Tree : looksLikeTree(path)) {
            edit = [tree = loadTree(path)](Project& project) { setTree(project.study, tree); };
        } else {
            edit = [table = loadTable(path), role](Project& project) {
                setTable(project.study, role.value_or(likelyRole(*table)), table);
            };
        }
        return [this, name, edit] {
            change(name, edit);
            emit opened();
        };
    });
}

void InputFiles::openExample() {
    emit opening();
    reader_.run([this]() -> Worker::Sequel {
        Project example;
        example.study.tree = loadTree(exampleTree.toString());
        example.study.states = loadTable(exampleStates.toString());
        example.study.coding.column = QStringLiteral("parity_mode");
        return [this, example] {
            change(tr("Open Example"), [&](Project& project) { project = example; });
            emit opened();
        };
    });
}

void InputFiles::remove(FileRole role) {
    change(tr("Remove %1").arg(names(role)), [role](Project& project) {
        if (role == FileRole::Tree) {
            setTree(project.study, nullptr);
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
    QStringList others;
    for (const auto& table : study.otherClades) {
        others << table->path;
    }
    const std::array byRole{pathOf(study.tree), pathOf(study.states), pathOf(study.clades), others,
                            pathOf(study.classification)};
    return byRole.at(static_cast<std::size_t>(role));
}

QString InputFiles::names(FileRole role) const {
    QStringList found;
    for (const QString& file : paths(role)) {
        found << QFileInfo(file).fileName();
    }
    return found.join(u", ");
}

bool InputFiles::hasExample() const {
    return path(FileRole::States) == exampleStates;
}

QStringList InputFiles::treePatterns() {
    return QStringLiteral("*.nwk *.newick *.nex *.nexus *.nxs *.tre *.tree *.trees *.phy")
        .split(u' ');
}

QString InputFiles::roleName(FileRole role) {
    const std::array names{tr("Tree"), tr("Trait table"), tr("Clade table"),
                           tr("Alternative clade tables"), tr("Classification")};
    return names.at(static_cast<std::size_t>(role));
}

QString InputFiles::exampleDescription() {
    return tr("257 liolaemid lizards that lay eggs (O) or bear live young (V). From Esquerré et "
              "al. 2019, as distributed in phytools 2.5 (GPL-2+).");
}

} // namespace cladewise
