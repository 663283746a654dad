#include "app/commands.h"

int main(int argc, char** argv) {
    using namespace cladewise;
    const std::vector commands{
        loglikCommand(),
        mcmcCommand(),
    };
    return runCommandLine(commands, argc, argv);
}
