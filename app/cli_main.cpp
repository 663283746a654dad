#include "app/commands.h"

#include <iostream>
#include <stdexcept>

namespace cladewise {

static ExitStatus run(ExitStatus status) {
    return status;
}

} // namespace cladewise

int main(int argc, char** argv) {
    try {
        return std::visit([](const auto& command) { return cladewise::run(command); },
                          cladewise::parseCommandLine(argc, argv));
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return cladewise::RefusedInput;
    }
}
