#pragma once

#include "ui/document/document.h"

#include <cstdint>
#include <optional>

namespace cladewise {

enum class FileRole : std::uint8_t {
    Tree,
    States,
    Clades,
    OtherClades,
    Classification,
    Matrix,
    TreeSample
};

/// Puts files into a document and takes them out. They are read in the background, in the order
/// asked for, and one that cannot be read leaves the document as it was.
class InputFiles : public QObject {
    Q_OBJECT

public:
    explicit InputFiles(Document& document);

    /// Without a role, the file's contents decide it.
    void open(const QString& path, std::optional<FileRole> role = std::nullopt);
    /// As a matrix if it has one, and otherwise as a sample of trees.
    void openForSupport(const QString& path);
    /// Takes the clipboard's text as a tree or a table.
    void paste(std::optional<FileRole> role = std::nullopt);
    void remove(FileRole role);

    bool isReading() const { return reader_.isBusy(); }
    /// Only FileRole::OtherClades can have several.
    QStringList paths(FileRole role) const;
    /// The first of them, or an empty text.
    QString path(FileRole role) const { return paths(role).value(0); }
    /// Their names without folders, in one line.
    QString names(FileRole role) const;

    static QStringList treePatterns(); ///< The usual names of tree files: "*.nwk".
    static QStringList matrixPatterns();
    static QString roleName(FileRole role);

signals:
    void opening();
    /// `isForSupport` unless the file went into the study.
    void opened(bool isForSupport);
    void failed(const QString& message);
    /// The tree was replaced or removed, and with it went this many edits.
    void editsSetAside(int count);

private:
    /// `read` is called in the background.
    void load(const QString& name, const std::function<std::function<void(Project&)>()>& read);
    void change(const QString& name, const std::function<void(Project&)>& edit);

    Document& document_;
    Worker reader_;
};

} // namespace cladewise
