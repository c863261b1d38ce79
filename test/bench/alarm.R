# Prints the true arcs of ALARM, from bnlearn's help page, and those that bnlearn's searches find.
suppressMessages(library(bnlearn))
data(alarm)
invisible(capture.output(suppressWarnings(try(example("alarm", package = "bnlearn", echo = FALSE), silent = TRUE))))
found <- list(true = model2network(modelstring), hc = hc(alarm, maxp = 5), tabu = tabu(alarm, maxp = 5), pc = suppressWarnings(pc.stable(alarm)))
for (name in names(found)) cat(sprintf("%s\t%s\t%s\n", name, arcs(found[[name]])[, 1], arcs(found[[name]])[, 2]), sep = "")
