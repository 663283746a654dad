#include "core/formats/lesson.h"

#include "core/formats/input_text.h"

#include <QRegularExpression>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Lesson)
};

class LessonReader {
public:
    explicit LessonReader(const QString& path) : lesson_{path} {}

    void read(const QString& line, qsizetype number) {
        static const QRegularExpression setUpFence(QStringLiteral(R"((?i)^\s*```\s*set-?up\s*$)"));
        const bool isFence = line.trimmed().startsWith(u"```");
        if (block_ == Block::SetUp) {
            isFence ? void(block_ = Block::None) : addCommand(line.simplified(), number);
        } else if (block_ == Block::None && line.contains(setUpFence)) {
            block_ = Block::SetUp;
        } else if (block_ == Block::Code || !readHeading(line)) {
            block_ = isFence == (block_ == Block::Code) ? Block::None : Block::Code;
            (lesson_.steps.empty() ? lesson_.summary
             : isInAnswer_         ? lesson_.steps.back().answer
                                   : lesson_.steps.back().text) += line + u'\n';
        }
    }

    Lesson lesson() && {
        if (block_ != Block::None) {
            throw FileError(
                aboutFile(lesson_.path, Text::tr("A block that begins with ``` is never closed.")));
        }
        if (lesson_.title.isEmpty() || lesson_.steps.empty()) {
            throw FileError(aboutFile(
                lesson_.path,
                Text::tr(
                    "A lesson needs a title after “# ”, and steps that each begin with “## ”.")));
        }
        lesson_.summary = lesson_.summary.trimmed();
        return std::move(lesson_);
    }

private:
    enum class Block : std::uint8_t { None, Code, SetUp };

    bool readHeading(const QString& line) {
        if (line.startsWith(u"# ") && lesson_.title.isEmpty()) {
            lesson_.title = line.sliced(2).trimmed();
        } else if (line.startsWith(u"## ")) {
            lesson_.steps.push_back({line.sliced(3).trimmed()});
            isInAnswer_ = false;
        } else {
            isInAnswer_ = isInAnswer_ || (line.startsWith(u"### ") && !lesson_.steps.empty());
            return false;
        }
        return true;
    }

    void addCommand(const QString& line, qsizetype number) {
        if (lesson_.steps.empty()) {
            throw FileError(
                aboutLine(lesson_.path, number,
                          Text::tr("A set-up must belong to a step, which begins with “## ”.")));
        }
        if (!line.isEmpty() && !line.startsWith(u'#')) {
            LessonStep& step = lesson_.steps.back();
            (isInAnswer_ ? step.check : step.setUp)
                .push_back({number, line.section(u' ', 0, 0).toLower(), line.section(u' ', 1)});
        }
    }

    Lesson lesson_;
    Block block_ = Block::None;
    bool isInAnswer_ = false;
};

} // namespace

Lesson parseLesson(const QString& text, const QString& path) {
    LessonReader reader(path);
    for (qsizetype number = 1; const QString& line : text.split(u'\n')) {
        reader.read(line, number++);
    }
    return std::move(reader).lesson();
}

Lesson loadLesson(const QString& path) {
    constexpr qint64 mostBytes = 1'000'000;
    return parseLesson(textOf(readBytes(path, mostBytes)), path);
}

} // namespace cladewise
