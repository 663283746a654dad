# For support_benchmark. Reads a character in each row, with its cells as sets of bits (0 is missing).
# Prints pratchet's seconds and length at its defaults, and bootstrap replicates a second.
suppressMessages(library(phangorn))
cells <- t(as.matrix(read.table(commandArgs(TRUE)[1])))
states <- floor(log2(max(cells))) + 1
cells[cells == 0] <- 2^states - 1
sets <- sort(union(cells, 2^(seq_len(states) - 1)))
contrast <- outer(sets, seq_len(states) - 1, function(set, state) set %/% 2^state %% 2)
dimnames(contrast) <- list(sets, 2^(seq_len(states) - 1))
mode(cells) <- "character"
data <- phyDat(cells, type = "USER", contrast = contrast)

seconds <- function(work) sum(system.time(work)[1:2])
set.seed(1)
ratchet <- seconds(best <- pratchet(data, trace = 0))
search <- function(data) optim.parsimony(random.addition(data), data, rearrangements = "SPR", trace = 0)
replicates <- 40
bootstrap <- seconds(suppressMessages(bootstrap.phyDat(data, search, bs = replicates)))
cat(ratchet, min(parsimony(best, data)), replicates / bootstrap, "\n")
