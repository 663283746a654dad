#include "app/commands.h"

int main(int argc, char** argv) {
    using namespace cladewise;
    const std::vector commands{
        analyseCommand(),  reportCommand(),    checkCommand(),   sensitivityCommand(),
        adequacyCommand(), ancestorsCommand(), loglikCommand(),  fitCommand(),
        surfaceCommand(),  modelsCommand(),    mcmcCommand(),    mergeCommand(),
        plotCommand(),     exportCommand(),    supportCommand(), simulateCommand(),
        powerCommand(),
    };
    return runCommandLine(commands, argc, argv);
}
