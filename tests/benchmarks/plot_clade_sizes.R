# clade_size_benchmark | Rscript plot_clade_sizes.R FILE.png
times <- read.csv(file("stdin"))
known <- c("all", "half", "one", "none")
colours <- c("#0072B2", "#009E73", "#D55E00", "#666666")

png(commandArgs(TRUE)[1], width = 1100, height = 650, res = 150)
par(mar = c(4, 4.5, 1, 2), las = 1, bty = "l")
plot(times$species, times$milliseconds, log = "xy", type = "n", axes = FALSE,
     xlab = "Species in the clade", ylab = "Milliseconds")
label <- function(x) format(x, big.mark = ",", scientific = FALSE, trim = TRUE, drop0trailing = TRUE)
axis(1, 10^(0:6), label(10^(0:6)))
axis(2, 10^(-3:4), label(10^(-3:4)))
box()
for (i in seq_along(known)) {
  with(times[times$known == known[i], ],
       lines(species, milliseconds, type = "o", col = colours[i], pch = 14 + i, lwd = 2))
}
legend("topleft", known, title = "States known", col = colours, pch = 14 + seq_along(known),
       lwd = 2, bty = "n")
invisible(dev.off())
