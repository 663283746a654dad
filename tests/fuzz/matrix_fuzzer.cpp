#include "core/formats/matrix_file.h"
#include "tests/fuzz/fuzzing.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's entry point.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace cladewise;
    return test::fuzz(data, size, [](const QByteArray& bytes, const QString& path) {
        const auto file = matrixFromBytes(bytes, path);
        for (const std::vector<StateMask>& cells : file->matrix.characters) {
            test::require(cells.size() == file->matrix.taxa.size());
        }
    });
}
