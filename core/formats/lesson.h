#pragma once

#include <QString>

#include <vector>

namespace cladewise {

/// One line of a step's set-up, such as "species 200".
struct LessonCommand {
    qsizetype line;
    QString verb; ///< In lower case.
    QString argument;
};

/// All its text is Markdown.
struct LessonStep {
    QString title;
    QString text{};
    std::vector<LessonCommand> setUp{};
    QString answer{};                   ///< Shown on request, once the student has predicted it.
    std::vector<LessonCommand> check{}; ///< Done then.
};

/// A Markdown file: "#" gives its title, "##" begins a step, and "###" begins that step's answer.
/// Code blocks marked "setup" hold commands.
struct Lesson {
    QString path;
    QString title{};
    QString summary{};
    std::vector<LessonStep> steps{};
};

/// `path` is for messages. Throws FileError.
Lesson parseLesson(const QString& text, const QString& path);

/// Throws FileError.
Lesson loadLesson(const QString& path);

} // namespace cladewise
